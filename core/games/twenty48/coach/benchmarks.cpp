#include "core/games/twenty48/coach/benchmarks.h"

#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/weights/shipped.h"
#include "core/play/game.h"
#include "core/play/playthrough.h"

namespace puzzlebox::twenty48 {
namespace {

Result<QJsonObject> timeLoading(const Workshop& /*workshop*/) {
    const Stopwatch stopwatch;
    const QByteArray file = shippedWeights();
    TRY_LET(network, decodeWeights(file));
    return QJsonObject{
        {"load_ms", stopwatch.milliseconds()},
        {"file_bytes", file.size()},
        {"memory_bytes", static_cast<qint64>(std::span(network.weights).size_bytes())}};
}

/// Lets the engine play 4,000 moves of a standard game, and then reviews them.
Result<QJsonObject> timePlayAndReview(const Coach& coach, const Workshop& workshop) {
    constexpr std::size_t length = 4000;
    Rng rng(1);
    TRY_LET(puzzle, Twenty48::generate(Settings(Twenty48::info().settings), rng, workshop.budget));
    Playthrough<Twenty48> game({}, puzzle);
    Search search = engineFor(puzzle);
    std::vector<double> times;
    qint64 leaves = 0;
    while (times.size() < length && !game.isOver()) {
        const Stopwatch stopwatch;
        const Evaluation evaluation = search.evaluate(game.state().board);
        times.push_back(stopwatch.milliseconds());
        leaves += evaluation.leaves;
        TRY(playMoves(game, {moveText<Twenty48>(*evaluation.best())}));
    }
    QJsonObject figures = timingFigures(times);
    figures["leaves"] = leaves;

    const Stopwatch stopwatch;
    TRY(coach.review(game, workshop, [](const Review&) {}));
    figures["review_ms"] = stopwatch.milliseconds();
    return figures;
}

} // namespace

std::vector<Benchmark> benchmarksOf(const Coach& coach) {
    return {{"2048-load", timeLoading}, {"2048-game", [&coach](const Workshop& workshop) {
                                             return timePlayAndReview(coach, workshop);
                                         }}};
}

} // namespace puzzlebox::twenty48
