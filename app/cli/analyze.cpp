#include "app/cli/command.h"
#include "core/model/input_checks.h"

namespace puzzlebox::cli {
namespace {

Result<> judgePositions(Invocation& invocation) {
    TRY_LET(game, invocation.game());
    TRY_LET(coach, coachOf(*game));
    return invocation.eachItem([&](const InputItem& item) -> Result<> {
        TRY_LET(position, item.requireObject());
        TRY(checkItem(game->info(), item));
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
