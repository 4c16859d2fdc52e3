#pragma once

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/games/tower/search/gate_graph.h"

namespace puzzlebox::tower {

/// An order in which to open gates.
struct Plan {
    /// The boss is the last. Empty if he cannot be reached.
    std::vector<int> steps;
    /// The final HP. Empty unless the plan wins.
    std::optional<Points> hp;

    bool beats(const Plan& other) const { return hp > other.hp; }
};

struct Cooling {
    std::int64_t trials = 0;
    /// The loss, in per cent of a potion, that is at first accepted half of the time.
    int heat = 25;
};

/// The best plan that simulated annealing finds, or else its nearest miss. It starts from the best
/// of `drafts`, lists of steps that need not be complete or legal.
Plan anneal(const GateGraph& graph, std::span<const std::vector<int>> drafts, Cooling cooling,
            Rng& rng, Budget& budget);

} // namespace puzzlebox::tower
