#include "app/benchmarks/benchmark.h"
#include "app/cli/command.h"
#include "core/model/input_checks.h"

namespace puzzlebox::cli {
namespace {

/// A position in a game's own notation is read as a puzzle that starts there.
Result<QJsonObject> positionOf(const Game& game, const InputItem& item) {
    if (item.object) {
        TRY(checkItem(game.info(), item));
        return *item.object;
    }
    TRY_LET(record, game.adopt(item));
    return record.puzzle;
}

Result<> judgePositions(Invocation& invocation) {
    TRY_LET(game, invocation.game());
    TRY_LET(coach, coachOf(*game));
    return invocation.eachItem([&](const InputItem& item) -> Result<> {
        TRY_LET(position, positionOf(*game, item));
        const Stopwatch stopwatch;
        TRY_LET(result, coach->analyze(position, invocation.context()));
        result["ms"] = stopwatch.milliseconds();
        print(result);
        return {};
    });
}

} // namespace

Command analyzeCommand() {
    return {.name = "analyze",
            .operands = "GAME [FILE]",
            .summary = PHRASE("cli", "Judges each position."),
            .run = judgePositions};
}

} // namespace puzzlebox::cli
