#include "core/formats/json.h"
#include "core/games/catalog.h"
#include "core/library/exchange/import.h"
#include "core/library/exchange/record_json.h"
#include "tests/fuzz/targets.h"
#include "tests/support/playing.h"

#include <qapplicationstatic.h>

namespace puzzlebox::fuzz {
namespace {

Q_APPLICATION_STATIC(testing::ScratchLibrary, emptyLibrary, catalog())

} // namespace

bool readImport(const QByteArray& input) {
    using testing::must;
    const QString path = emptyLibrary->file("input.json");
    // A file system may wait for the disk when a file is overwritten.
    QFile::remove(path);
    testing::writeFile(path, input);
    Budget budget;
    const Result<ImportPlan> plan = planImport(**emptyLibrary, path, std::nullopt, budget);
    if (!accepted(plan)) {
        return false;
    }
    must(plan->games->rewind());
    for (int index = 0; index < plan->added; ++index) {
        PackedGame packed = must(plan->games->next());
        packed.record.events = must(unpackEvents(packed.events));
        const Game& game = *must(findGame(catalog(), packed.record.game));
        requireStorable(game, *must(game.load(packed.record)));
    }
    return true;
}

QByteArrayList importSeeds() {
    QByteArrayList seeds{
        testing::contentsOf(testing::sourcePath("tests/golden/formats/export-1.json"))};
    for (const Game* game : catalog()) {
        const SettingsTable& table = game->info().settings;
        const auto session =
            testing::newGame(*game, Settings(table).withPreset(table.presets.front()), 1);
        Rng rng(1);
        testing::playAtRandom(*session, rng, 12);
        testing::finish(*session, 1'800'000'060'000);
        Record record = session->record();
        record.id = record.game;
        record.started = 1'800'000'000'000;
        seeds.append(json::compact({{"format", exportFormat},
                                    {"version", exportVersion},
                                    {"games", QJsonArray{recordJson(record, 0)}}}));
    }
    return seeds;
}

} // namespace puzzlebox::fuzz
