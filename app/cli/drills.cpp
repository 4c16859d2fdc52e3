#include "app/cli/command.h"
#include "core/services/training/drill_search.h"

namespace puzzlebox::cli {

namespace {

Result<> listDrills(Invocation& invocation) {
    TRY_LET(games, invocation.chosenGames());
    TRY_LET(library, invocation.openLibrary());
    TRY_LET(attempts, library->exercises());
    const TrainingLog log(library->catalog(), attempts);
    TRY_LET(found, findDrills(*library, log, invocation.context()));

    for (const auto& [game, drill] :
         log.due(found, QDate::currentDate(), std::bind_front(&Library::load, library.get()))) {
        if (std::ranges::count(games, game) > 0) {
            print({{"id", QString("%1").arg(static_cast<quint64>(drill.id), 16, 16, QChar('0'))},
                   {"game", toQString(game->info().id)},
                   {"from", toQString(drill.source)},
                   {"title", Message(game->teacher()->drillTitle()).text()},
                   {"idea", toQString(drill.idea)},
                   {"puzzle", puzzleJson(*game, drill.puzzle)}});
        }
    }
    return {};
}

} // namespace

Command drillsCommand() {
    return {.name = "drills",
            .summary = PHRASE("cli", "Lists the drills that are due today."),
            .options = {{"game", "GAME", PHRASE("cli", "Only this game.")}},
            .run = listDrills};
}

} // namespace puzzlebox::cli
