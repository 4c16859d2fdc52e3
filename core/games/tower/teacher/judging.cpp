#include "core/games/tower/teacher/judging.h"

#include "core/games/tower/search/planner.h"
#include "core/games/tower/search/proof.h"
#include "core/games/tower/world/walk.h"

namespace puzzlebox::tower {

bool canBeJudged(const Tower& tower) {
    const GateGraph graph(tower, startOf(tower), Help::GreenKeys);
    Budget budget;
    return graph.firstWall() <= mostJudgedGates && graph.supplyOf(Item::Pickaxe) == 0 &&
           graph.supplyOf(Item::Flyer) == 0 && searchExactly(tower, 0, budget);
}

Plan bestPlanFrom(const Tower& tower, const State& state) {
    if (state.won) {
        return {.hp = state.hero.hp};
    }
    Budget budget;
    return searchExactly(tower, state, 0, budget).value_or(Plan());
}

State afterChores(const Tower& tower, const State& state) {
    return after(tower, state, choresFrom(tower, state)).value();
}

std::vector<Opening> openingsAt(const Tower& tower, const State& state) {
    const GateGraph graph(tower, state, Help::GreenKeys);
    std::vector<Opening> openings;
    for (const GateGraph::Gate& gate : graph.gates()) {
        if (const std::optional<Route> way = wayTo(tower, state, gate.step)) {
            const State arrived = after(tower, state, *way).value();
            if (Result<State> next = after(tower, arrived, strikeAt(tower, arrived, gate.step))) {
                openings.push_back({gate.step, std::move(*next)});
            }
        }
    }
    return openings;
}

std::optional<Slip> slipBetween(const Tower& tower, const State& before, int place,
                                const State& next) {
    const Plan best = bestPlanFrom(tower, before);
    const Plan sequel = bestPlanFrom(tower, next);
    if (!best.beats(sequel)) {
        return std::nullopt;
    }
    const Route better = routeThrough(tower, before, best.steps).value_or(Route());
    return Slip{place, best.hp.value_or(0), sequel.hp.value_or(0),
                whyCostly(tower, before, place, before, better, sequel.steps)};
}

} // namespace puzzlebox::tower
