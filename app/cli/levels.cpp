#include "app/cli/command.h"
#include "core/coaching/teacher.h"

namespace puzzlebox::cli {

namespace {

Result<> listLevels(Invocation& invocation) {
    TRY_LET(game, invocation.game());
    if (game->teacher() == nullptr) {
        return {};
    }
    int number = 0;
    for (const Chapter& chapter : game->teacher()->chapters()) {
        ++number;
        for (const Level& level : chapter.levels) {
            print({{"id", toQString(level.id)},
                   {"game", toQString(game->info().id)},
                   {"chapter", number},
                   {"chapter_title", chapter.title.text()},
                   {"title", level.title.text()},
                   {"text", level.text.text()},
                   {"idea", toQString(level.idea)},
                   {"puzzle", puzzleJson(*game, level.puzzle)}});
        }
    }
    return {};
}

} // namespace

Command levelsCommand() {
    return {.name = "levels",
            .operands = "GAME",
            .summary = PHRASE("cli", "Lists a game's levels, with their puzzles."),
            .run = listLevels};
}

} // namespace puzzlebox::cli
