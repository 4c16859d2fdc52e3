#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/twenty48/coach/cause.h"
#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/coach/grading.h"
#include "core/games/twenty48/coach/styles.h"
#include "core/games/twenty48/engine/narrowing.h"
#include "core/games/twenty48/engine/scale.h"
#include "core/games/twenty48/engine/weights_file.h"
#include "core/games/twenty48/weights/shipped.h"
#include "core/model/game.h"
#include "core/model/playthrough.h"

#include <QJsonArray>

#include <cmath>
#include <numeric>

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

constexpr int standardTwos = 70;

enum class Style { Circling, Corner, Blind, Engine };

/// A game that is played on from a board, in any style.
struct Table {
    Board board;
    Rng rng;
    Direction last = Direction::Up;
    int score = 0;

    static Table fresh(std::uint64_t seed) {
        Rng rng(seed);
        const Board board = unpacked(withSpawn(withSpawn(0, standardTwos, rng), standardTwos, rng));
        return {board, rng};
    }

    Direction choice(Style style, Search& search) {
        switch (style) {
        case Style::Circling:
            return circlingMove(board, last);
        case Style::Corner:
            return cornerMove(board);
        case Style::Blind:
            return rng.pick(board.legalMoves());
        case Style::Engine:
            break;
        }
        return *search.evaluate(board).best();
    }

    void play(Direction move) {
        const Slide slid = slide(board, move);
        const Spawn spawn = drawSpawn(slid.after, standardTwos, rng);
        board = slid.after;
        board.ranks[spawn.cell] = static_cast<std::uint8_t>(spawn.rank);
        score += slid.gained;
        last = move;
    }

    void letPlay(Search& search, int moves) {
        for (; moves > 0 && !board.isStuck(); --moves) {
            play(choice(Style::Engine, search));
        }
    }
};

Result<QJsonObject> measureAccuracy(Style style, int games) {
    Search search(shippedNetwork(), standardTwos);
    std::vector<double> shares;
    qint64 points = 0;
    int mistakes = 0;
    int unexplained = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Table table = Table::fresh(seed);
        Accuracy accuracy;
        for (int left = 3000; left > 0 && !table.board.isStuck(); --left) {
            const Evaluation evaluation = search.evaluate(table.board);
            const Direction move = table.choice(style, search);
            accuracy.add(evaluation, move);
            if (qualityOf(evaluation, move) >= Quality::Mistake) {
                ++mistakes;
                const Cause cause = causeOf(table.board, move, *evaluation.best(), standardTwos);
                unexplained += cause.kind == Cause::Kind::Unclear ? 1 : 0;
            }
            table.play(move);
        }
        shares.push_back(accuracy.share());
        points += table.score;
    }
    std::ranges::sort(shares);
    return QJsonObject{{"games", games},
                       {"mean_score", points / games},
                       {"least_accuracy", shares.front()},
                       {"median_accuracy", shares[shares.size() / 2]},
                       {"most_accuracy", shares.back()},
                       {"mistakes", mistakes},
                       {"mistakes_without_a_cause", unexplained}};
}

/// Whether `move` scores less than `best` over the next moves, by 2.6 standard errors. Only points
/// that were scored count, and no estimate. The play-outs double until that shows, up to 400.
bool doesWorse(const Board& board, Direction move, Direction best, Search& quick) {
    constexpr int horizon = 500;
    double sum = 0;
    double squares = 0;
    for (int count = 1, look = 25; count <= 400; ++count) {
        const auto scoreAfter = [&](Direction first) {
            Table table{board, Rng(count)};
            table.play(first);
            table.letPlay(quick, horizon);
            return table.score;
        };
        const double gap = scoreAfter(best) - scoreAfter(move);
        sum += gap;
        squares += gap * gap;
        if (count == look) {
            look *= 2;
            const double variance = (squares - sum * sum / count) / (count - 1);
            if (sum / count > 2.6 * std::sqrt(std::max(variance, 0.0) / count)) {
                return true;
            }
        }
    }
    return false;
}

/// The engine plays up to some stage, another style takes over, and one of its blunders is judged.
Result<QJsonObject> judgeBlunders(const EngineContext& context) {
    constexpr std::array stageStarts{0, 800, 2400, 4400, 6400};
    constexpr std::array styles{Style::Corner, Style::Circling, Style::Blind};
    constexpr int wanted = 100;
    Search search(shippedNetwork(), standardTwos);
    Search quick(shippedNetwork(), standardTwos, 0);
    std::array<int, stageStarts.size()> worse{};
    for (int judged = 0, seed = 1; judged < wanted; ++seed) {
        if (!context.budget.spend()) {
            return failure(stoppedPhrase);
        }
        const std::size_t stage = judged % stageStarts.size();
        Table table = Table::fresh(seed);
        table.letPlay(quick, stageStarts[stage] + (stage > 0 ? table.rng.below(800) : 0));
        std::vector<std::pair<Board, Direction>> blunders;
        while (!table.board.isStuck()) {
            const Direction move = table.choice(styles[judged % styles.size()], search);
            if (qualityOf(search.evaluate(table.board), move) == Quality::Blunder) {
                blunders.emplace_back(table.board, move);
            }
            table.play(move);
        }
        if (!blunders.empty()) {
            const auto [board, move] = table.rng.pick(blunders);
            worse[stage] += doesWorse(board, move, *search.evaluate(board).best(), quick) ? 1 : 0;
            ++judged;
        }
    }
    QJsonArray byStage;
    std::ranges::copy(worse, std::back_inserter(byStage));
    return QJsonObject{{"blunders", wanted},
                       {"measurably_worse", std::accumulate(worse.begin(), worse.end(), 0)},
                       {"by_stage", byStage}};
}

/// What a crowd of games made of one stretch.
struct StretchTally {
    /// Over all positions, and beyond the points in store: what the engine expected, and what it
    /// scored within the stretch.
    double expected = 0;
    double scored = 0;
    /// The positions of the games that lived on to the next stretch.
    double survivingPositions = 0;
    /// For a game at its start.
    double meanPoints = 0;
    double survival = 0;
};

/// Leaves the survivors in `tables`.
StretchTally playStretch(std::vector<Table>& tables, int stretch, Search& search) {
    StretchTally tally;
    const auto count = static_cast<double>(tables.size());
    for (Table& table : tables) {
        table.score = 0;
        double positions = 0;
        for (; !table.board.isStuck(); ++positions) {
            const Scale scale(table.board, table.board);
            if (scale.stretch() > stretch || table.board.bestRank() == highestPackedRank) {
                break;
            }
            const Evaluation evaluation = search.evaluate(table.board);
            tally.expected += evaluation.bestValue() - scale.inStore();
            tally.scored -= table.score + scale.inStore();
            table.play(*evaluation.best());
        }
        tally.scored += positions * table.score;
        tally.survivingPositions += table.board.isStuck() ? 0 : positions;
        tally.meanPoints += table.score / count;
    }
    std::erase_if(tables, [](const Table& table) { return table.board.isStuck(); });
    tally.survival = static_cast<double>(tables.size()) / count;
    return tally;
}

/// Compares the values with the points that are scored. A game that is lost is replaced by a copy
/// of one that lives, so that every stretch up to 32768 is played as often.
Result<QJsonObject> measureScale(const EngineContext& context) {
    constexpr std::size_t crowd = 40;
    Search search(shippedNetwork(), standardTwos);
    Rng rng(1);
    std::vector<StretchTally> tallies;
    for (std::vector tables{Table::fresh(1)};
         !tables.empty() && tallies.size() < Scale::stretchCount;) {
        if (!context.budget.spend()) {
            return failure(stoppedPhrase);
        }
        for (const std::size_t alive = tables.size(); tables.size() < crowd;) {
            tables.push_back({tables[tables.size() % alive].board, Rng(rng.next())});
        }
        tallies.push_back(playStretch(tables, static_cast<int>(tallies.size()), search));
    }
    // The points to come at the start of each stretch. The second pass knows those after 32768.
    std::vector<double> toCome(Scale::stretchCount + 1);
    for (int pass = 0; pass < 2; ++pass) {
        toCome.back() = toCome[Scale::stretchCount / 2];
        for (std::size_t index = tallies.size(); index-- > 0;) {
            toCome[index] = tallies[index].meanPoints + tallies[index].survival * toCome[index + 1];
        }
    }
    QJsonArray percents;
    std::vector<double> errors;
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        const StretchTally& tally = tallies[index];
        const double ratio =
            (tally.scored + tally.survivingPositions * toCome[index + 1]) / tally.expected;
        percents.append(std::round(ratio * Scale::percents()[index]));
        errors.push_back(std::round(100 * std::abs(ratio - 1)) / 100);
    }
    std::ranges::sort(errors);
    return QJsonObject{{"points_from_the_start", std::round(toCome.front())},
                       {"median_error", errors[errors.size() / 2]},
                       {"worst_error", errors.back()},
                       {"percents", percents}};
}

} // namespace

std::vector<Benchmark> benchmarks() {
    static const Twenty48Coach coach;
    const auto accuracy = [](Style style, int games) {
        return [=](const EngineContext& /*context*/) { return measureAccuracy(style, games); };
    };
    return {{"2048-load", timeLoading},
            {"2048-game",
             [](const EngineContext& context) { return timePlayAndReview(coach, context); }},
            {"2048-accuracy-ldru", accuracy(Style::Circling, 50)},
            {"2048-accuracy-corner", accuracy(Style::Corner, 20)},
            {"2048-accuracy-engine", accuracy(Style::Engine, 2)},
            {"2048-blunders", judgeBlunders},
            {"2048-scale", measureScale}};
}

} // namespace puzzlebox::twenty48
