#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/maze/board/solver.h"
#include "core/games/maze/coach/coach.h"
#include "core/games/maze/rules/rules.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

void addSpread(QJsonObject& figures, const QString& name, std::vector<int> values) {
    std::ranges::sort(values);
    figures["least_" + name] = values.front();
    figures["median_" + name] = values[(values.size() - 1) / 2];
    figures["most_" + name] = values.back();
}

Result<QJsonObject> timeGenerating(const Settings& settings, int count, Budget& budget) {
    std::vector<double> times;
    std::vector<int> lengths;
    std::vector<int> efforts;
    for (int seed = 1; seed <= count; ++seed) {
        Rng rng(seed);
        const Stopwatch stopwatch;
        TRY_LET(maze, EchoMaze::generate(settings, rng, budget));
        times.push_back(stopwatch.milliseconds());
        const Answer answer = solve(maze);
        lengths.push_back(answer.length());
        efforts.push_back(answer.effort);
    }
    QJsonObject figures = timingFigures(times);
    addSpread(figures, "length", lengths);
    addSpread(figures, "effort", efforts);
    return figures;
}

} // namespace

std::vector<Benchmark> benchmarks() {
    const auto timing = [](std::string_view preset, std::string_view change = {}, int count = 200) {
        return [=](const EngineContext& context) -> Result<QJsonObject> {
            TRY_LET(settings, Settings(settingsTable()).withPreset(preset));
            if (!change.empty()) {
                TRY(settings.assign(change));
            }
            return timeGenerating(settings, count, context.budget);
        };
    };
    return {{"maze-easy", timing("easy")},
            {"maze-normal", timing("normal")},
            {"maze-hard", timing("hard")},
            {"maze-expert", timing("expert")},
            {"maze-large", timing("large")},
            {"maze-3d", timing("3d")},
            {"maze-4d", timing("4d")},
            {"maze-5d", timing("5d")},
            {"maze-100x100", timing("normal", "size=100x100", 50)}};
}

} // namespace puzzlebox::maze
