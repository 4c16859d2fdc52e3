#include "core/model/share_code.h"

#include "core/formats/code_text.h"
#include "core/formats/json.h"
#include "core/formats/text.h"

#include <QUuid>

#include <algorithm>
#include <limits>
#include <map>

namespace puzzlebox {
namespace {

// Games and settings are known by a hash of their names, so that lists may grow and be reordered.
constexpr int gameTagWidth = 15;
constexpr int settingTagWidth = 12;
constexpr int largestNumber = std::numeric_limits<int>::max();

std::uint64_t tagOf(std::string_view name, int width) {
    return stableHash(name) % (std::uint64_t{1} << width);
}

/// What a code that names no setting stands for.
Settings unnamedSettings(const SettingsTable& table) {
    return Settings::parse(table, "").value();
}

/// Mostly to name the puzzle, so only what is unusual; its size speaks for itself. A packed form is
/// frozen, so the switches that came after it travel here too.
void writeSettings(BitWriter& writer, const Session& session) {
    Settings settings = session.settings();
    const Settings unnamed = unnamedSettings(settings.table());
    for (const Setting& row : settings.table().rows) {
        if (row.offUnlessNamed) {
            settings.set(row.key, {session.record().puzzle[toQString(row.key)].toBool() ? 1 : 0});
        }
        if (row.kind != Setting::Kind::Size && settings.value(row.key) != unnamed.value(row.key)) {
            writer.flag(true);
            writer.write(tagOf(row.key, settingTagWidth), settingTagWidth);
            writer.number(settings.number(row.key));
        }
    }
    writer.flag(false);
}

/// A row that this version does not have is passed over.
Settings readSettings(BitReader& reader, const SettingsTable& table) {
    Settings settings = unnamedSettings(table);
    while (reader.flag()) {
        const std::uint64_t tag = reader.read(settingTagWidth);
        const int value = static_cast<int>(reader.number(largestNumber));
        for (const Setting& row : table.rows) {
            if (row.kind != Setting::Kind::Size && tagOf(row.key, settingTagWidth) == tag) {
                settings.set(row.key, {value});
            }
        }
    }
    return settings;
}

BitWriter withPuzzle(const Game& game, const Session& session) {
    BitWriter writer;
    writer.write(tagOf(game.info().id, gameTagWidth), gameTagWidth);
    writer.number(session.record().rulesVersion);
    writeSettings(writer, session);
    const std::optional<Bits> packed = game.packPuzzle(session);
    writer.flag(packed.has_value());
    if (packed) {
        writer.append(*packed);
    } else {
        writer.bytes(json::compact(session.record().puzzle));
    }
    return writer;
}

Result<Record> readSharedPuzzle(BitReader& reader, const Game& game) {
    const int rulesVersion = static_cast<int>(reader.number(largestNumber));
    TRY(game.checkRulesVersion(rulesVersion));
    Settings settings = readSettings(reader, game.info().settings);
    QJsonObject puzzle =
        reader.flag()
            ? game.unpackPuzzle(reader)
            : json::parse(reader.bytes(ItemReader::largestItem)).value_or(QJsonValue()).toObject();
    if (reader.failed() || rulesVersion == 0) {
        return failure(damagedCodePhrase);
    }
    for (const Setting& row : settings.table().rows) {
        if (row.offUnlessNamed && settings.isOn(row.key)) {
            puzzle[toQString(row.key)] = true;
        }
    }
    TRY_LET(record, game.adopt({.object = puzzle}));
    TRY_LET(nearest, Settings::parse(game.info().settings, record.settings));
    for (const Setting& row : settings.table().rows) {
        if (row.kind == Setting::Kind::Size) {
            settings.set(row.key, nearest.value(row.key));
        }
    }
    record.settings = settings.text();
    record.rulesVersion = rulesVersion;
    record.origin = Origin::Shared;
    return record;
}

/// A game has few distinct events, so each is spelt once, and then known by its number.
void writeEvents(BitWriter& writer, const std::vector<Event>& events) {
    const auto untimed = [](const Event& event) { return eventText({event.kind, 0, event.move}); };
    std::map<std::string, std::size_t> numbers;
    std::vector<std::string> spelt;
    for (const Event& event : events) {
        if (const auto [entry, isNew] = numbers.try_emplace(untimed(event), spelt.size()); isNew) {
            spelt.push_back(entry->first);
        }
    }
    writer.bytes(join(spelt, "\n").c_str());
    writer.number(events.size());
    Millis time = 0;
    for (const Event& event : events) {
        writer.write(numbers.at(untimed(event)), bitsFor(spelt.size()));
        writer.number(event.time - std::exchange(time, event.time));
    }
}

Result<std::vector<Event>> readEvents(BitReader& reader) {
    constexpr qsizetype longestSpelling = qsizetype{1} << 20;

    const QByteArray spelt = reader.bytes(longestSpelling);
    std::vector<Event> distinct;
    for (const std::string_view line : split(spelt.constData(), "\n")) {
        TRY_LET(event, parseEvent(line));

        distinct.push_back(std::move(event));
    }
    std::vector<Event> events;
    Millis time = 0;
    qint64 textBytes = 0;
    for (std::uint64_t left = reader.number(Record::mostEvents); left > 0; --left) {
        const std::uint64_t number = reader.read(bitsFor(distinct.size()));
        time += static_cast<Millis>(reader.number(Event::latestTime - time));
        if (reader.failed() || number >= distinct.size()) {
            return failure(damagedCodePhrase);
        }
        textBytes += std::ssize(distinct[number].move);
        TRY(ItemReader::checkSize(textBytes, 1));
        events.push_back({distinct[number].kind, time, distinct[number].move});
    }
    return events;
}

Result<Record> readSharedGame(BitReader& reader, const Game& game, Record record) {
    record.timingEstimated = reader.flag();
    TRY_LET(events, readEvents(reader));
    record.events = std::move(events);
    record.origin = Origin::Received;
    record.finished = record.started;
    TRY_LET(session, game.load(std::move(record)));
    return session->record();
}

std::string receivedId(const Bits& bits) {
    static const QUuid space("{b3a95c1e-4d07-4f62-8a1b-90c6e5d2f748}");
    return toUtf8(QUuid::createUuidV5(space, QByteArray(codeText(bits).c_str()))
                      .toString(QUuid::WithoutBraces));
}

} // namespace

std::string puzzleCode(const Game& game, const Session& session) {
    BitWriter writer = withPuzzle(game, session);
    writer.flag(false);
    return codeText(writer.bits());
}

std::string gameCode(const Game& game, const Session& session) {
    if (isExercise(session.record().origin)) {
        return puzzleCode(game, session);
    }
    BitWriter writer = withPuzzle(game, session);
    writer.flag(true);
    writer.flag(session.record().timingEstimated);
    writeEvents(writer, session.record().events);
    return codeText(writer.bits());
}

Result<std::optional<Record>> readCode(std::string_view text, Catalog catalog) {
    TRY_LET(bits, findCode(text));
    if (!bits) {
        return std::nullopt;
    }
    BitReader reader(*bits);
    const auto game = std::ranges::find(catalog, reader.read(gameTagWidth), [](const Game* each) {
        return tagOf(each->info().id, gameTagWidth);
    });
    if (game == catalog.end()) {
        return failure(PHRASE(
            "share", "This code is for a game that this version of Puzzlebox does not have."));
    }
    TRY_LET(puzzle, readSharedPuzzle(reader, **game));
    if (!reader.flag()) {
        return std::move(puzzle);
    }
    puzzle.id = receivedId(*bits);
    return readSharedGame(reader, **game, std::move(puzzle));
}

} // namespace puzzlebox
