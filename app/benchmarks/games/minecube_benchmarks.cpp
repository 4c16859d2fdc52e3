#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/minecube/coach/coach.h"
#include "core/games/minecube/maps/fair.h"
#include "core/games/minecube/odds/odds.h"
#include "core/games/minecube/rules/rules.h"
#include "core/games/minecube/rules/win_grade.h"
#include "core/games/minecube/simulation/blind_walkers.h"
#include "core/games/minecube/simulation/sample.h"
#include "core/model/game.h"
#include "core/model/playthrough.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// Times the making of fair maps, each with a seed of its own.
class MapTimer {
public:
    explicit MapTimer(Budget& budget) : budget_(budget) {}

    void time(const Settings& settings, int count) {
        for (int made = 0; made < count; ++made) {
            Rng rng(times_.size());
            const Stopwatch stopwatch;
            failures_ += Minecube::generate(settings, rng, budget_) ? 0 : 1;
            times_.push_back(stopwatch.milliseconds());
        }
    }

    QJsonObject figures() const {
        QJsonObject figures = timingFigures(times_);
        figures["failures"] = failures_;
        return figures;
    }

private:
    Budget& budget_;
    std::vector<double> times_;
    int failures_ = 0;
};

/// Measures each preset, and the largest and most crowded map without rocks.
Result<QJsonObject> byPreset(const std::function<Result<QJsonObject>(const Settings&)>& measure) {
    const SettingsTable& table = Minecube::info().settings;
    std::vector<Preset> presets = table.presets;
    presets.push_back({.key = "big20", .assignments = "size=10x10x10 mines=20"});
    QJsonObject figures;
    for (const Preset& preset : presets) {
        TRY_LET(own, measure(Settings(table).withPreset(preset)));
        figures[toQString(preset.key)] = own;
    }
    return figures;
}

Result<QJsonObject> timePresetMaps(const EngineContext& context) {
    return byPreset([&](const Settings& settings) {
        MapTimer timer(context.budget);
        timer.time(settings, 200);
        return timer.figures();
    });
}

/// How often walkers who read no number win, and how many mines lie within three steps of the exit.
Result<QJsonObject> walkBlindly(const Settings& settings, const EngineContext& context) {
    using simulation::BlindWalker;
    constexpr int maps = 300;
    constexpr int runs = 100;
    double directWins = 0;
    double edgeWins = 0;
    double nearExit = 0;
    for (int seed = 1; seed <= maps; ++seed) {
        Rng rng(seed);
        TRY_LET(puzzle, Minecube::generate(settings, rng, context.budget));
        const Map& map = puzzle.map;
        directWins += blindWins(map, puzzle.lives, BlindWalker::Direct, runs, rng);
        edgeWins += blindWins(map, puzzle.lives, BlindWalker::ByEdges, runs, rng);
        for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
            nearExit += map.isMine(cell) && map.grid.manhattan(cell, map.exit) <= 3 ? 1 : 0;
        }
    }
    return QJsonObject{{"maps", maps},
                       {"direct_walker_wins", directWins / (maps * runs)},
                       {"edge_walker_wins", edgeWins / (maps * runs)},
                       {"mean_mines_near_exit", nearExit / maps}};
}

/// Every size, at the corners of the range of densities and in its middle.
Result<QJsonObject> timeMapsOfAllShapes(const EngineContext& context) {
    constexpr int shortestSide = 3;
    constexpr int sides = Grid::longestSide - shortestSide + 1;
    const Grid shapes{{sides, sides, sides}};
    MapTimer timer(context.budget);
    for (const char* densities : {"mines=5", "mines=5 rocks=30", "mines=12 rocks=10",
                                  "mines=15 rocks=30", "mines=20", "mines=20 rocks=20"}) {
        TRY_LET(settings, Settings(Minecube::info().settings).with(densities));
        for (int shape = 0; shape < shapes.cellCount(); ++shape) {
            const Coord size =
                shapes.coord(shape) + Coord{shortestSide, shortestSide, shortestSide};
            settings.set("size", {size.x, size.y, size.z});
            timer.time(settings, 5);
        }
    }
    return timer.figures();
}

/// No setting is known to fail, so giving up is timed with a challenge that no map meets.
Result<QJsonObject> timeGivingUp(const EngineContext& context) {
    Rng rng(1);
    std::vector<double> times;
    for (const int side : {3, 4, 6, 8, 10}) {
        for (const auto& [mines, rocks] :
             {std::pair(5, 0), {12, 10}, {15, 30}, {20, 0}, {20, 20}}) {
            const MapSpec spec{{{side, side, side}}, mines, rocks, {.fewestRounds = 10'000}};
            const Stopwatch stopwatch;
            fairMap(spec, rng, context.budget);
            times.push_back(stopwatch.milliseconds());
        }
    }
    return timingFigures(times);
}

/// Games are played by following hints, then graded, reviewed and solved.
Result<QJsonObject> timeCoaching(const Coach& coach, const Settings& settings,
                                 const EngineContext& context) {
    const int games = settings.value("size").front() < Grid::longestSide ? 20 : 4;
    std::vector<double> hints;
    std::vector<double> grades;
    std::vector<double> reviews;
    std::vector<double> solutions;
    double hintedSteps = 0;
    double solvedSteps = 0;
    double shortestSteps = 0;
    for (int seed = 0; seed < games; ++seed) {
        Rng rng(seed);
        TRY_LET(puzzle, Minecube::generate(settings, rng, context.budget));
        Playthrough<Minecube> game({}, puzzle);
        while (!game.isOver()) {
            const Stopwatch hinting;
            TRY_LET(advice, coach.advise(game, context));
            hints.push_back(hinting.milliseconds());
            TRY(playMoves(game, advice.moves));
        }
        const Stopwatch grading;
        firstFlaw(game, game.lastFrame());
        grades.push_back(grading.milliseconds());
        const Stopwatch reviewing;
        TRY(coach.review(game, context, {}));
        reviews.push_back(reviewing.milliseconds());
        const Stopwatch solving;
        TRY_LET(solution, coach.solve(game, context));
        solutions.push_back(solving.milliseconds());
        hintedSteps += game.state().steps;
        solvedSteps += static_cast<double>(solution.moves.value().size());
        shortestSteps += static_cast<double>(puzzle.map.shortestRoute().value().size());
    }
    return QJsonObject{{"hint", timingFigures(hints)},
                       {"grade", timingFigures(grades)},
                       {"review", timingFigures(reviews)},
                       {"solve", timingFigures(solutions)},
                       {"mean_steps_by_hints", hintedSteps / games},
                       {"mean_steps_solved", solvedSteps / games},
                       {"mean_steps_shortest", shortestSteps / games}};
}

Result<QJsonObject> timeOdds(const EngineContext& context) {
    std::vector<double> times;
    int exact = 0;
    for (const Knowledge& position : samplePositions(1)) {
        Budget share(defaultOddsBudget, context.budget);
        const Stopwatch stopwatch;
        TRY_LET(odds, computeOdds(position, share));
        times.push_back(stopwatch.milliseconds());
        exact += odds.certainty == Certainty::Proven ? 1 : 0;
    }
    QJsonObject figures = timingFigures(times);
    figures["exact"] = exact;
    for (const int limit : {10, 100, 1000}) {
        figures[QString("within_%1_ms").arg(limit)] = static_cast<int>(
            std::ranges::count_if(times, [&](double time) { return time <= limit; }));
    }
    return figures;
}

} // namespace

std::vector<Benchmark> benchmarks() {
    static const MinecubeCoach coach;
    const auto coaching = [](const EngineContext& context) {
        return byPreset(
            [&](const Settings& settings) { return timeCoaching(coach, settings, context); });
    };
    const auto classicCoaching = [](const EngineContext& context) {
        const Settings hard = Settings(Minecube::info().settings).withPreset("hard").value();
        return timeCoaching(coach, hard.with("map=classic lives=9").value(), context);
    };
    const auto blindWalks = [](const EngineContext& context) {
        return byPreset([&](const Settings& settings) { return walkBlindly(settings, context); });
    };
    return {{"minecube-maps-presets", timePresetMaps},
            {"minecube-maps-blind", blindWalks},
            {"minecube-maps-shapes", timeMapsOfAllShapes},
            {"minecube-maps-none", timeGivingUp},
            {"minecube-coach", coaching},
            {"minecube-coach-classic", classicCoaching},
            {"minecube-odds", timeOdds}};
}

} // namespace puzzlebox::minecube
