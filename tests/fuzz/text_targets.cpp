#include "core/formats/csv.h"
#include "core/formats/json.h"
#include "core/formats/json_document.h"
#include "core/formats/text.h"
#include "core/games/catalog.h"
#include "core/library/tables/packed_game.h"
#include "tests/fuzz/targets.h"
#include "tests/support/playing.h"
#include "tests/support/streaming.h"

#include <QBuffer>
#include <QStringEncoder>

namespace puzzlebox::fuzz {
namespace {

using testing::must;

bool readItems(QByteArray bytes) {
    QBuffer device(&bytes);
    device.open(QIODevice::ReadOnly);
    ItemReader reader(device);
    for (qint64 line = 0;;) {
        const Result<std::optional<InputItem>> next = reader.next();
        if (!accepted(next) || !*next) {
            return next.has_value();
        }
        const InputItem& item = **next;
        require(item.line > line && item.line <= bytes.size(),
                "items come in the order of their lines");
        require(item.object || !item.text.empty(), "an item has content");
        line = item.line;
    }
}

void readStream(const QByteArray& text) {
    const Result<QJsonValue> whole = json::parse(text);
    if (const Result<QJsonValue> joined = testing::joinedFromStream(text);
        accepted(joined) && whole) {
        require(joined->toArray().size() == whole->toArray().size() &&
                    joined->toObject().size() == whole->toObject().size(),
                "a stream loses nothing");
    }
}

bool readDate(const QByteArray& input) {
    const Result<WrittenDate> date = WrittenDate::parse(QString::fromUtf8(input));
    if (!accepted(date)) {
        return false;
    }
    const Date dayFirst = date->instant(DateOrder::DayFirst);
    require(dayFirst > 0 && !date->signature().empty(), "a written date is after 1970");
    require((dayFirst != date->instant(DateOrder::MonthFirst)) == date->isAmbiguous(),
            "the order matters just for an ambiguous date");
    return true;
}

bool readSettings(std::string_view text) {
    bool any = false;
    for (const Game* game : catalog()) {
        const SettingsTable& table = game->info().settings;
        if (const Result<Settings> settings = Settings::parse(table, text); accepted(settings)) {
            require(must(Settings::parse(table, settings->text())) == *settings,
                    "settings survive their text");
            require(!settings->description().text().isEmpty(), "settings can be described");
            any = true;
        }
    }
    return any;
}

bool readSeed(std::string_view text) {
    const Result<Seed> seed = Seed::parse(text);
    if (accepted(seed)) {
        require(must(Seed::parse(seed->text())).number() == seed->number(),
                "a seed that is typed as it is shown gives the same puzzle");
    }
    return seed.has_value();
}

bool readPackedEvents(const QByteArray& input) {
    const Result<std::vector<Event>> events = unpackEvents(input);
    if (accepted(events)) {
        require(must(unpackEvents(packEvents(*events))) == *events, "events survive packing");
    }
    return events.has_value();
}

bool readPackedSummary(const QByteArray& input) {
    const Summary summary = unpackSummary(input);
    require(summary.metrics.empty() || testing::described(unpackSummary(packSummary(summary))) ==
                                           testing::described(summary),
            "a summary survives packing");
    return !summary.metrics.empty();
}

void writeCell(const QByteArray& input) {
    CsvRow row;
    row.addText(QString::fromUtf8(input));
    QByteArray cell = row.line().chopped(2);
    if (cell.startsWith('"')) {
        cell = cell.sliced(1).chopped(1).replace("\"\"", "'");
        require(!cell.contains('"'), "a cell's quotes are doubled");
    } else {
        require(std::ranges::none_of(std::string_view(",\"\r\n"),
                                     [&](char mark) { return cell.contains(mark); }),
                "a cell with separators is quoted");
    }
    require(cell.trimmed().isEmpty() || !QByteArray("=+-@").contains(cell.trimmed().front()),
            "a cell is no formula");
}

} // namespace

bool readDocuments(const QByteArray& input) {
    if (const Result<QByteArray> text = decodeText(input); accepted(text)) {
        require(text->isValidUtf8() && !text->contains('\0'), "decoded text is UTF-8");
        readStream(json::unquoted(*text));
    }
    readStream(input);
    return readItems(input);
}

QByteArrayList documentSeeds() {
    using enum QStringConverter::Encoding;
    const QString items =
        "{\"a\":[1,{\"b\":\"上],\\\"\"}],\r\n \"c\":null}\n\n1 2\n３　0\n\n1 2/3 0\n";
    QByteArrayList seeds{"'[{\"a\":\"\\u4e0b\"}, 2.5, [[]], true]'", "\"[{\\\"a\\\":1}]\"",
                         "{\"format\":\"x\",\n\"games\":[{\"a\":[1]},\n{}]}", "{}\r{}\r"};
    for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
        seeds.append(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(items));
    }
    return seeds;
}

bool readFields(const QByteArray& input) {
    // A copy without a terminator, so that a read past the end is seen.
    const std::vector<char> bytes(input.begin(), input.end());
    const std::string_view text(bytes.data(), bytes.size());
    writeCell(input);
    const std::array results{readDate(input), readSettings(text), readSeed(text),
                             readPackedEvents(input), readPackedSummary(input)};
    return std::ranges::count(results, true) > 0;
}

QByteArrayList fieldSeeds() {
    QByteArrayList seeds{"2026/12/25 下午1:52:25",
                         "12/5/2026, 1:52:25 PM",
                         "5.6.2026 13.52.25",
                         "Fri Dec 25 2026 13:52:25 GMT+0800 (CST)",
                         "2026-12-25T13:52:25.440Z",
                         "۱۴۰۵/۱۰/۴, ۱۳:۵۲:۲۵",
                         "2026. 12. 25. 오후 1시 52분 25초",
                         "18446744073709551615",
                         "＝新年 快乐 é",
                         "0 move R\n5 run R\n7 undo\n8 redo\n9 note cross:1\n9 pause\n9 give-up\n",
                         packSummary({.outcome = Outcome::Won, .length = 3, .metrics = {1, 2.5}})};
    for (const Game* game : catalog()) {
        seeds.append(Settings(game->info().settings).text().c_str());
    }
    return seeds;
}

} // namespace puzzlebox::fuzz
