#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/weights/shipped.h"
#include "core/model/game.h"
#include "core/model/playthrough.h"

namespace puzzlebox::twenty48 {
namespace {

Result<QJsonObject> timeLoading(const EngineContext& /*context*/) {
    const Stopwatch stopwatch;
    const QByteArray file = shippedWeights();
    TRY_LET(network, decodeWeights(file));
    return QJsonObject{
        {"load_ms", stopwatch.milliseconds()},
        {"file_bytes", file.size()},
        {"memory_bytes", static_cast<qint64>(std::span(network.weights).size_bytes())}};
}

/// Lets the engine play 4,000 moves of a standard game, and then reviews them.
Result<QJsonObject> timePlayAndReview(const Coach& coach, const EngineContext& context) {
    constexpr std::size_t length = 4000;
    Rng rng(1);
    TRY_LET(puzzle, Twenty48::generate(Settings(Twenty48::info().settings), rng, context.budget));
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
    TRY(coach.review(game, context, [](const Review&) {}));
    figures["review_ms"] = stopwatch.milliseconds();
    return figures;
}

} // namespace

std::vector<Benchmark> benchmarks() {
    static const Twenty48Coach coach;
    return {{"2048-load", timeLoading}, {"2048-game", [](const EngineContext& context) {
                                             return timePlayAndReview(coach, context);
                                         }}};
}

} // namespace puzzlebox::twenty48
