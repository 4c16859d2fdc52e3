#include "core/coaching/coach.h"
#include "core/formats/json.h"
#include "core/library/tables/packed_game.h"
#include "tests/fuzz/targets.h"
#include "tests/support/playing.h"

#include <QBuffer>
#include <QDir>

namespace puzzlebox::fuzz {
namespace {

constexpr std::uint64_t fewNodes = 2000;

void playLine(const Game& game, Session& session, std::string_view line) {
    if (const Result<Event> event = parseEvent(line)) {
        const auto extent = [&] {
            return std::pair(session.record().events.size(), session.lastFrame());
        };
        const auto before = extent();
        require(accepted(session.append(*event)) || extent() == before,
                "a refused event changes nothing");
    } else if (const auto moves = game.splitMoves(line); accepted(moves)) {
        require(testing::must(game.splitMoves(game.joinMoves(*moves))) == *moves,
                "moves survive their notation");
        accepted(playMoves(session, *moves));
    }
}

bool readPuzzleAndPlay(const Game& game, const InputItem& item, QIODevice& rest) {
    const Result<Record> record = game.adopt(item);
    if (!accepted(record)) {
        return false;
    }
    const auto session = testing::must(game.load(*record));
    require(testing::must(game.adopt({.object = record->puzzle})).puzzle == record->puzzle,
            "a puzzle survives its JSON");
    session->facts();
    while (!rest.atEnd()) {
        const QByteArray line = rest.readLine();
        playLine(game, *session, {line.constData(), static_cast<std::size_t>(line.size())});
    }
    session->legalMoves();
    requireStorable(game, *session);
    return true;
}

bool readPosition(const Game& game, const QJsonObject& object) {
    Budget budget(fewNodes);
    return game.coach() != nullptr && accepted(game.coach()->analyze(object, {budget, {}}));
}

bool readParameters(const Game& game, const QJsonObject& object) {
    const SettingsTable& table = game.info().settings;
    // Generating takes far longer than reading, so only a few inputs may go all the way.
    const bool allTheWay = stableHash(json::compact(object).constData()) % 16 == 0;
    Budget budget(allTheWay ? 50 * fewNodes : fewNodes);
    const Result<Record> record =
        game.generate(object, Settings(table).withPreset(table.presets.front()), Seed(1), budget);
    require(!accepted(record) || game.load(*record).has_value(),
            "a generated puzzle can be played");
    return record.has_value();
}

} // namespace

bool readGame(const Game& game, const QByteArray& input) {
    QBuffer device;
    device.setData(input);
    device.open(QIODevice::ReadOnly);
    const Result<std::optional<InputItem>> first = ItemReader(device).next();
    if (!accepted(first) || !*first) {
        return false;
    }
    const InputItem& item = **first;
    const std::array results{readPuzzleAndPlay(game, item, device),
                             item.object && readPosition(game, *item.object),
                             item.object && readParameters(game, *item.object)};
    return std::ranges::count(results, true) > 0;
}

QByteArrayList gameSeeds(const Game& game) {
    using testing::must;
    QByteArrayList seeds;
    const QDir golden(testing::sourcePath("tests/golden"));
    for (const QString& name : golden.entryList({toQString(game.info().id) + "*.json"})) {
        const QJsonValue record = must(json::parse(testing::contentsOf(golden.filePath(name))));
        seeds.append(json::compact(record["puzzle"].toObject()) + '\n' +
                     record["moves"].toString().toUtf8());
    }
    const SettingsTable& table = game.info().settings;
    const auto session =
        testing::newGame(game, Settings(table).withPreset(table.presets.front()), 2);
    Rng rng(2);
    testing::playAtRandom(*session, rng, 20);
    seeds.append(QByteArray(game.puzzleText(*session).c_str()) + '\n' +
                 packEvents(session->record().events));
    return seeds;
}

} // namespace puzzlebox::fuzz
