#pragma once

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/games/tower/search/gate_graph.h"

namespace puzzlebox::tower {

/// An order in which to open gates.
struct Plan {
    /// The boss's is the last. Empty if he cannot be reached.
    std::vector<int> places;
    /// The final HP. Empty unless the plan wins.
    std::optional<Points> hp;

    bool beats(const Plan& other) const { return hp > other.hp; }
};

/// The best plan that simulated annealing finds in `effort` steps a gate, or else its nearest miss.
/// It starts from the best of `drafts`, lists of places that need not be complete or legal.
Plan anneal(const GateGraph& graph, std::span<const std::vector<int>> drafts, int effort, Rng& rng,
            Budget& budget);

/// The moves that open gates in order, picking up all that is free before each. Empty if the rules
/// refuse any of it.
std::optional<Route> routeThrough(const Tower& tower, State state, std::span<const int> places);

/// A win from a position, which has been replayed through the rules; or a plan without HP.
Plan findWin(const Tower& tower, const State& state, Help help,
             std::span<const std::vector<int>> drafts, int effort, Budget& budget);

} // namespace puzzlebox::tower
