#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/maze/board/solver.h"
#include "core/games/maze/coach/coach.h"
#include "core/games/maze/rules/exploration.h"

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

/// Searches a 100×100 maze depth first, and times what the window works out after a move.
Result<QJsonObject> timeExploring(const EngineContext& context) {
    TRY_LET(settings, Settings::parse(settingsTable(), "size=100x100"));
    Rng rng(1);
    TRY_LET(maze, EchoMaze::generate(settings, rng, context.budget));
    const Graph graph(maze);
    MazeSession session({}, maze);
    std::vector<bool> seen(maze.cellCount());
    std::vector<double> times;
    while (!session.isOver()) {
        const Cell here = session.state().cell;
        seen[here] = true;
        const auto next =
            std::ranges::find_if(graph.exits(here), [&](Cell cell) { return !seen[cell]; });
        TRY(session.append(next == graph.exits(here).end()
                               ? Event{Event::Kind::Undo}
                               : Event{Event::Kind::Move, 0,
                                       moveText<EchoMaze>(*moveBetween(maze, here, *next))}));
        if (session.lastFrame() % 20 == 0) {
            const Stopwatch stopwatch;
            const Exploration explored(session, session.lastFrame());
            session.metrics(session.lastFrame());
            times.push_back(stopwatch.milliseconds());
        }
    }
    QJsonObject figures = timingFigures(times);
    figures["cells_tried"] = session.summary().metrics[EchoMaze::CellsTried];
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
            {"maze-5d-small", timing("5d-small")},
            {"maze-explore", timeExploring},
            {"maze-100x100", timing("normal", "size=100x100", 50)}};
}

} // namespace puzzlebox::maze
