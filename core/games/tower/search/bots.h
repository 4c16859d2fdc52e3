#pragma once

#include "core/base/rng.h"
#include "core/games/tower/search/gate_graph.h"

/// Thoughtless players, by whom a tower's tightness is measured. Each picks up all that is free,
/// fights the boss as soon as it can win, and otherwise opens some gate that it can afford.
namespace puzzlebox::tower {

/// What the cheapest-first bot takes each key to be worth, in HP.
using KeyPrices = std::array<Points, keyCount>;

/// How many of `runs` it wins.
int randomBotWins(const GateGraph& graph, int runs, Rng& rng);
bool cheapestFirstWins(const GateGraph& graph, const KeyPrices& prices);

/// How a plan from the start moves about the tower.
struct RouteShape {
    int opened = 0;
    /// Gates opened below the highest floor on which one was opened before.
    int returns = 0;
    /// Doors and monsters left alone, green doors aside.
    int shut = 0;
};
RouteShape shapeOf(const Tower& tower, std::span<const int> steps);

} // namespace puzzlebox::tower
