#include "core/games/tower/search/planner.h"

#include "core/games/tower/world/walk.h"

namespace puzzlebox::tower {
namespace {

/// Below this many trials a gate, one run does better than a contest.
constexpr int fewestTrialsForContest = 800;

/// Where the tools go is settled early in a run, and seldom changes later. So several short runs
/// compete, and the better half of them goes on, cooler each time.
Plan contest(const GateGraph& graph, std::span<const std::vector<int>> drafts, Effort effort,
             Rng& rng, Budget& budget) {
    constexpr std::array heats{70, 60, 45, 30};
    constexpr int rounds = heats.size();
    std::vector<Plan> field(std::size_t{1} << (rounds - 1), anneal(graph, drafts, {}, rng, budget));
    for (int round = 0; round < rounds; ++round) {
        const Cooling cooling{effort.trialsFor(graph) / rounds / std::ssize(field), heats[round]};
        for (Plan& plan : field) {
            plan = anneal(graph, std::array{plan.steps}, cooling, rng, budget);
        }
        std::ranges::sort(field, [](const Plan& one, const Plan& other) {
            return std::tie(one.hp, one.steps) > std::tie(other.hp, other.steps);
        });
        field.resize((field.size() + 1) / 2);
        if (effort.progress > 0) {
            budget.setProgress(effort.progress * static_cast<float>(round + 1) / rounds);
        }
    }
    return field.front();
}

/// The way to where a step is made.
std::optional<Route> wayToStep(const Tower& tower, const State& state, int step) {
    return isFlight(step) ? wayOnto(tower, state, opposite(placeOf(step)))
                          : wayTo(tower, state, step);
}

/// The steps of the old par, as a hero would make them whom no number holds back.
std::vector<int> stepsOfOldPar(const Tower& tower) {
    State giant = startOf(tower);
    giant.hero +=
        {1, 2 * largestAttribute, largestAttribute, 4 * largestAttribute * largestAttribute};
    giant.hero.bag.counts.fill(tower.placeCount());
    return decisionsOf(tower, giant, tower.par);
}

} // namespace

std::int64_t Effort::trialsFor(const GateGraph& graph) const {
    // Few doors and monsters may still leave many places for a tool.
    const std::int64_t size =
        graph.firstWall() +
        std::min<std::int64_t>(std::ssize(graph.gates()) - graph.firstWall(), 8) + 4;
    return std::min(perPair * size * size, limit / (size + std::ssize(graph.gates()) / 16));
}

Plan findPlan(const Tower& tower, const State& state, Help help,
              std::span<const std::vector<int>> drafts, Effort effort, Budget& budget) {
    const GateGraph graph(tower, state, help);
    const std::int64_t trials = effort.trialsFor(graph);
    Rng rng(1);
    return trials < std::int64_t{fewestTrialsForContest} * graph.firstWall()
               ? anneal(graph, drafts, {trials}, rng, budget)
               : contest(graph, drafts, effort, rng, budget);
}

std::optional<Route> routeThrough(const Tower& tower, State state, std::span<const int> steps) {
    Route route;
    const auto follow = [&](const std::optional<Route>& moves) {
        Result<State> next = moves ? after(tower, state, *moves) : std::unexpected(Message());
        if (next) {
            state = std::move(*next);
            route.insert(route.end(), moves->begin(), moves->end());
        }
        return next.has_value();
    };
    for (const int step : steps) {
        if (!isFlight(step) && tileAt(tower, state, step).isWalkable()) {
            continue;
        }
        follow(sweep(tower, state));
        if (isStranded(tower, state)) {
            // If the step can be made from the stairs, so can a sweep that is still owed there.
            State home = state;
            home.place = tower.stairsDown(state.floor());
            if (const Route owed = sweep(tower, home);
                !owed.empty() && wayToStep(tower, home, step)) {
                follow(Route{Move::teleport(state.floor())});
                follow(owed);
            }
        }
        if (!follow(wayToStep(tower, state, step)) ||
            !follow(Route{isFlight(step) ? Move::flyer() : strikeAt(tower, state, step)})) {
            return std::nullopt;
        }
    }
    return route;
}

Result<> renewPar(Tower& tower, Effort effort, Budget& budget) {
    const State start = startOf(tower);
    Plan plan{stepsOfOldPar(tower)};
    for (const Help help : {Help::None, Help::Tools, Help::Everything}) {
        plan = findPlan(tower, start, help, std::array{plan.steps}, effort, budget);
        if (budget.exhausted()) {
            return failure(stoppedPhrase);
        }
        const Route route =
            plan.hp ? routeThrough(tower, start, plan.steps).value_or(Route()) : Route();
        if (const std::optional<Points> hp = hpAfterWin(tower, route)) {
            tower.par = route;
            tower.parHp = *hp;
            return {};
        }
    }
    return failure(plan.steps.empty()
                       ? PHRASE("tower", "No win was found: walls shut the boss off.")
                       : PHRASE("tower", "No win was found in this tower."));
}

} // namespace puzzlebox::tower
