#include "app/benchmarks/games/game_benchmarks.h"
#include "app/benchmarks/library_benchmarks.h"
#include "app/cli/command.h"
#include "core/formats/text.h"

namespace puzzlebox::cli {
namespace {

std::vector<Benchmark> allBenchmarks() {
    std::vector<Benchmark> benchmarks;
    for (const auto list : {libraryBenchmarks, minecube::benchmarks, sliding::benchmarks,
                            maze::benchmarks, tower::benchmarks, twenty48::benchmarks}) {
        std::ranges::move(list(), std::back_inserter(benchmarks));
    }
    return benchmarks;
}

Result<> runBenchmarks(Invocation& invocation) {
    const std::string wanted = toUtf8(invocation.operand(0));
    std::vector<std::string> names;
    bool found = false;
    for (const Benchmark& benchmark : allBenchmarks()) {
        names.emplace_back(benchmark.name);
        if (benchmark.name.starts_with(wanted)) {
            found = true;
            TRY_LET(figures, benchmark.run(invocation.context()));
            figures["bench"] = toQString(benchmark.name);
            print(figures);
        }
    }
    if (!found) {
        return failure(PHRASE("cli", "There is no benchmark “%1”. The benchmarks are: %2."),
                       excerpt(wanted), join(names, ", "));
    }
    return {};
}

} // namespace

Command benchCommand() {
    return {.name = "bench",
            .operands = "[NAME]",
            .summary = PHRASE("cli", "Runs the benchmarks, or those whose names start with NAME."),
            .run = runBenchmarks};
}

} // namespace puzzlebox::cli
