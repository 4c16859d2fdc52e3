#include "app/cli/command.h"
#include "core/services/drill_search.h"

namespace puzzlebox::cli {

namespace {

Result<> listDrills(Invocation& invocation) {
    TRY_LET(games, invocation.chosenGames());
    TRY_LET(library, invocation.openLibrary());
    TRY_LET(attempts, library->exercises());
    const TrainingLog log(library->catalog(), attempts);
    TRY_LET(found, findDrills(*library, log, invocation.context()));
    const auto puzzleOf = [&](const std::string& id) {
        const auto attempt = library->load(id);
        return attempt ? (*attempt)->record().puzzle : QJsonObject();
    };
    for (const auto& [game, drill] : log.due(found, QDate::currentDate(), puzzleOf)) {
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
