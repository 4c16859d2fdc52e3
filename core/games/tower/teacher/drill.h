#pragma once

#include "core/base/budget.h"
#include "core/games/tower/coach/loss.h"

namespace puzzlebox::tower {

/// With the boss: as many as a person weighs up in a minute.
inline constexpr int mostDrillGates = 7;

struct DrillTower {
    Tower tower;
    /// Of the player's decision in it.
    Loss::Cause cause = Loss::Cause::Spent;
};

/// A small part of a position, in which the door or fight at `played` is proven wrong, for the same
/// kind of reason as in the whole tower. `better` is the route that won with more HP from there.
/// Empty if no such part is found.
std::optional<DrillTower> drillAt(const Tower& whole, const State& state, int played,
                                  std::span<const Move> better, const Budget& budget);

} // namespace puzzlebox::tower
