#include "app/cli/command.h"

namespace puzzlebox::cli {
namespace {

Result<> solvePuzzles(Invocation& invocation) {
    TRY_LET(game, invocation.game());
    TRY_LET(coach, coachOf(*game));
    return invocation.eachItem([&](const InputItem& item) -> Result<> {
        TRY_LET(session, openPuzzle(*game, item));
        coach->prepare(*session, invocation.context());
        const Stopwatch stopwatch;
        TRY_LET(solution, coach->solve(*session, invocation.context()));
        QJsonObject result = solution.details;
        result["ms"] = stopwatch.milliseconds();
        result["moves"] = QJsonValue();
        result["length"] = QJsonValue();
        if (solution.moves) {
            TRY(playMoves(*session, *solution.moves));
            result["moves"] = toQString(game->joinMoves(*solution.moves));
            result["length"] = session->status(session->lastFrame()).length;
        }
        print(result);
        return {};
    });
}

} // namespace

Command solveCommand() {
    return {.name = "solve",
            .operands = "GAME [FILE]",
            .summary = PHRASE("cli", "Solves each puzzle."),
            .run = solvePuzzles};
}

} // namespace puzzlebox::cli
