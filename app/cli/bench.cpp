#include "app/cli/command.h"
#include "core/base/text.h"
#include "core/games/catalog.h"

#include <QTemporaryDir>

namespace puzzlebox::cli {
namespace {

/// Random moves of every game, each committed to a scratch library as it is made.
Result<QJsonObject> timeSaving(const Workshop& workshop) {
    const QTemporaryDir folder;
    TRY_LET(library, Library::open(DataFolder(folder.path()).library(), catalog()));
    Rng rng(1);
    std::vector<double> times;
    for (Seed seed(1); times.size() < 5000; seed = seed.next()) {
        const Game& game = *rng.pick(catalog());
        TRY_LET(record, game.generate(Settings(game.info().settings), seed, workshop.budget));
        TRY_LET(session, game.load(record));
        while (session->lastFrame() < 200 && !session->legalMoves().empty()) {
            TRY(playMoves(*session, {rng.pick(session->legalMoves())}));
            const Stopwatch stopwatch;
            TRY(library->save(*session));
            times.push_back(stopwatch.milliseconds());
        }
    }
    return timingFigures(times);
}

std::vector<Benchmark> allBenchmarks() {
    std::vector<Benchmark> benchmarks{{"library-save", timeSaving}};
    for (const Game* game : catalog()) {
        if (game->coach() != nullptr) {
            const std::vector<Benchmark> own = game->coach()->benchmarks();
            benchmarks.insert(benchmarks.end(), own.begin(), own.end());
        }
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
            TRY_LET(figures, benchmark.run(invocation.workshop()));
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
