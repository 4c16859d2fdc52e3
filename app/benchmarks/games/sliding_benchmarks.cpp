#include "app/benchmarks/games/game_benchmarks.h"
#include "app/benchmarks/games/scripted_solve.h"
#include "core/games/sliding/board/scramble.h"
#include "core/games/sliding/coach/coach.h"
#include "core/games/sliding/solver/tile_by_tile.h"
#include "core/model/game_of.h"

#include <QTemporaryDir>

namespace puzzlebox::sliding {
namespace {

Result<QJsonObject> timeTables(const EngineContext& context) {
    const QTemporaryDir folder;
    QJsonObject figures;
    for (const char* key : {"build_ms", "load_ms"}) {
        TableStore store;
        const Stopwatch stopwatch;
        // The solved board takes no search.
        TRY(answerOrError({store, folder.path()}, Board(4, 4), context.budget));
        figures[key] = stopwatch.milliseconds();
    }
    return figures;
}

double meanOf(std::size_t total, int count) {
    return static_cast<double>(total) / count;
}

Result<QJsonObject> timeSolving(const Solver& solver, int side, int count, Budget& budget) {
    solver.prepare(Board(side, side), budget);
    Rng rng(1);
    std::vector<double> times;
    std::size_t moves = 0;
    std::size_t plainMoves = 0;
    qint64 nodes = 0;
    for (int index = 0; index < count; ++index) {
        const Board board = scramble(side, side, rng);
        const Stopwatch stopwatch;
        TRY_LET(answer, answerOrError(solver, board, budget));
        times.push_back(stopwatch.milliseconds());
        moves += answer.slides.size();
        nodes += static_cast<qint64>(answer.nodes);
        plainMoves += solveTileByTile(board).size();
    }
    QJsonObject figures = timingFigures(times);
    figures["nodes"] = nodes;
    figures["mean_length"] = meanOf(moves, count);
    figures["mean_length_tile_by_tile"] = meanOf(plainMoves, count);
    return figures;
}

Result<QJsonObject> timeReviews(const SlidingCoach& coach, int side, int count,
                                const EngineContext& context) {
    Rng rng(1);
    std::vector<double> times;
    std::size_t moves = 0;
    for (int index = 0; index < count; ++index) {
        const Board board = scramble(side, side, rng);
        const Playthrough<Sliding> session = sessionOf(board, casualSolution(board, rng));
        coach.prepare(session, context);
        const Stopwatch stopwatch;
        TRY(coach.review(session, context, {}));
        times.push_back(stopwatch.milliseconds());
        moves += session.lastFrame();
    }
    QJsonObject figures = timingFigures(times);
    figures["mean_length"] = meanOf(moves, count);
    return figures;
}

Result<QJsonObject> timeDigests(const SlidingCoach& coach, const EngineContext& context) {
    const GameOf<Sliding> game;
    Rng rng(1);
    std::vector<double> times;
    for (Record& record : monthOfSolves(currentDate(), "row-2-1", 30, rng)) {
        TRY_LET(session, game.load(std::move(record)));
        // The first builds the tables.
        TRY(coach.digest(*session, context));
        const Stopwatch stopwatch;
        TRY(coach.digest(*session, context));
        times.push_back(stopwatch.milliseconds());
    }
    return timingFigures(times);
}

} // namespace

std::vector<Benchmark> benchmarks() {
    static const SlidingCoach coach;
    const auto solving = [](int side, int count) {
        return [side, count](const EngineContext& context) {
            return timeSolving(coach.solver(context), side, count, context.budget);
        };
    };
    const auto reviewing = [](int side, int count) {
        return [side, count](const EngineContext& context) {
            return timeReviews(coach, side, count, context);
        };
    };
    return {{"sliding-tables", timeTables},
            {"sliding-solve-4x4", solving(4, 1000)},
            {"sliding-solve-5x5", solving(5, 20)},
            {"sliding-solve-10x10", solving(10, 10)},
            {"sliding-review-4x4", reviewing(4, 200)},
            {"sliding-review-10x10", reviewing(10, 5)},
            {"sliding-digest-4x4",
             [](const EngineContext& context) { return timeDigests(coach, context); }}};
}

} // namespace puzzlebox::sliding
