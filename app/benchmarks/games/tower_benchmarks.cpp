#include "app/benchmarks/games/game_benchmarks.h"
#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/coach/coach.h"
#include "core/games/tower/coach/hint.h"
#include "core/games/tower/coach/reviewer.h"
#include "core/games/tower/generator/generator.h"
#include "core/games/tower/search/bots.h"
#include "core/games/tower/search/planner.h"
#include "core/model/game.h"

namespace puzzlebox::tower {
namespace {

constexpr int towersPerPreset = 200;
constexpr int runsPerTower = 20;

Params presetParams(std::string_view preset) {
    return Params::from(Settings(settingsTable()).withPreset(preset).value());
}

/// Means over towers, by name.
class Tally {
public:
    void add(const char* key, double value) { sums_[key] = sums_[key].toDouble() + value; }
    void addShare(const char* key, double part, double whole) { add(key, part / whole); }

    void writeTo(QJsonObject& figures, int count) const {
        for (const QString& key : sums_.keys()) {
            figures[key] = std::round(sums_[key].toDouble() / count * 1e4) / 1e4;
        }
    }

private:
    QJsonObject sums_;
};

void measure(const Tower& tower, const Params& params, Rng& rng, Tally& tally, Budget& budget) {
    const State start = startOf(tower);
    const Result<State> end = after(tower, start, tower.par);
    tally.add("par_wins", end && end->won);

    const GateGraph graph(tower, start, Help::GreenKeys);
    tally.addShare("random_bot_wins", randomBotWins(graph, runsPerTower, rng), runsPerTower);
    KeyPrices prices = params.keyPrices();
    tally.add("cheapest_first_wins", cheapestFirstWins(graph, prices));
    // The generator has met the bot above, but not these two.
    std::ranges::for_each(prices, [](Points& price) { price /= 2; });
    tally.add("cheapest_first_wins_keys_halved", cheapestFirstWins(graph, prices));
    std::ranges::for_each(prices, [](Points& price) { price *= 4; });
    tally.add("cheapest_first_wins_keys_doubled", cheapestFirstWins(graph, prices));

    const std::array par{decisionsOf(tower, start, tower.par)};
    const RouteShape shape = shapeOf(tower, par.front());
    tally.add("gates", shape.opened + shape.shut);
    tally.addShare("gates_on_earlier_floors", shape.returns, shape.opened);
    tally.addShare("gates_shut", shape.shut, shape.opened + shape.shut);
    const Points best =
        findPlan(tower, start, Help::Tools, par, {2, 10'000'000}, budget).hp.value();
    tally.add("par_beaten", best > tower.parHp);
    tally.addShare("best_over_par", static_cast<double>(best), static_cast<double>(tower.parHp));
}

Result<QJsonObject> measurePreset(std::string_view preset, int count, Budget& budget) {
    const Params params = presetParams(preset);
    std::vector<double> times;
    Tally tally;
    Rng botRng(0);
    for (int seed = 1; seed <= count; ++seed) {
        Rng rng(seed);
        const Stopwatch stopwatch;
        TRY_LET(tower, generateTower(params, rng, budget));
        times.push_back(stopwatch.milliseconds());
        measure(tower, params, botRng, tally, budget);
    }
    QJsonObject figures = timingFigures(times);
    tally.writeTo(figures, count);
    return figures;
}

Result<QJsonObject> measureBestRoutes(std::string_view preset, int count, Budget& budget) {
    std::vector<double> times;

    Tally tally;
    for (int seed = 1; seed <= count; ++seed) {
        Rng rng(seed);
        TRY_LET(tower, generateTower(presetParams(preset), rng, budget));
        const Stopwatch searching;
        TRY_LET(best, searchBestRoute(tower, budget));
        times.push_back(searching.milliseconds());
        tally.add("proven", best.proven);
        tally.addShare("best_over_par", static_cast<double>(best.hp),
                       static_cast<double>(tower.parHp));
    }
    QJsonObject figures = timingFigures(times);
    tally.writeTo(figures, count);
    return figures;
}

/// A hint after half of par, and a review of all of it. The search for the best known comes first.
Result<QJsonObject> timeCoaching(const Params& params, int count, Budget& budget) {
    const EngineContext context{budget};
    std::vector<double> searches;
    std::vector<double> hints;
    std::vector<double> reviews;
    for (int seed = 1; seed <= count; ++seed) {
        Rng rng(seed);
        TRY_LET(tower, generateTower(params, rng, budget));
        const Stopwatch searching;
        TRY(bestKnown(tower, context));
        searches.push_back(searching.milliseconds());

        Playthrough<MagicTower> game({}, tower);
        const std::span<const Move> par = tower.par;
        TRY(playMoves(game, moveTexts<MagicTower>(par.first(par.size() / 2))));
        std::vector<int> plan;
        const Stopwatch hinting;
        TRY(hintFor(PlayedRoute(game), plan, context));
        hints.push_back(hinting.milliseconds());

        TRY(playMoves(game, moveTexts<MagicTower>(par.subspan(par.size() / 2))));
        const Stopwatch reviewing;
        TRY(reviewOf(PlayedRoute(game), context, {}));
        reviews.push_back(reviewing.milliseconds());
    }
    return QJsonObject{{"best_known", timingFigures(searches)},
                       {"hint", timingFigures(hints)},
                       {"review", timingFigures(reviews)}};
}

} // namespace

std::vector<Benchmark> benchmarks() {
    const auto preset = [](std::string_view key) {
        return [key](const EngineContext& context) {
            return measurePreset(key, towersPerPreset, context.budget);
        };
    };
    const auto best = [](std::string_view key, int count) {
        return [key, count](const EngineContext& context) {
            return measureBestRoutes(key, count, context.budget);
        };
    };
    const auto coaching = [](int floors, int monsters, int count) {
        return [=](const EngineContext& context) {
            Settings settings(settingsTable());
            settings.set("floors", {floors});
            settings.set("monsters", {monsters});
            return timeCoaching(Params::from(settings), count, context.budget);
        };
    };
    return {{"tower-short", preset("short")},         {"tower-easy", preset("easy")},
            {"tower-normal", preset("normal")},       {"tower-hard", preset("hard")},
            {"tower-best-short", best("short", 20)},  {"tower-best-normal", best("normal", 5)},
            {"tower-best-hard", best("hard", 3)},     {"tower-coach", coaching(6, 12, 5)},
            {"tower-coach-tall", coaching(20, 36, 2)}};
}

} // namespace puzzlebox::tower
