#include "app/cli/command.h"

namespace puzzlebox::cli {
namespace {

Result<> applyMoves(Invocation& invocation) {
    TRY_LET(game, invocation.game());
    TRY_LET(moves, game->splitMoves(toUtf8(invocation.line().value("moves"))));
    return invocation.eachItem([&](const InputItem& item) -> Result<> {
        TRY_LET(session, openPuzzle(*game, item));
        TRY(playMoves(*session, moves));

        const Status status = session->status(session->lastFrame());
        QJsonObject result{{"game", toQString(game->info().id)},
                           {"status", status.won    ? "won"
                                      : status.over ? "lost"
                                                    : "playing"},
                           {"length", status.length}};
        const MetricValues values = session->metrics(session->lastFrame());
        for (std::size_t index = 0; index < values.size(); ++index) {
            // Moves given as text take no time.
            const Metric& metric = game->info().metrics[index];
            if (metric.unit != Unit::Time && metric.unit != Unit::Rate) {
                result[toQString(metric.key)] = figureJson(metric, values[index]);
            }
        }
        print(result);
        return {};
    });
}

} // namespace

Command playCommand() {
    return {.name = "play",
            .operands = "GAME [FILE]",
            .summary = PHRASE("cli", "Applies moves to a puzzle, and prints how it stands."),
            .options = {{"moves", "TEXT", PHRASE("cli", "The moves, in the game's notation.")}},
            .required = {"moves"},
            .run = applyMoves};
}

} // namespace puzzlebox::cli
