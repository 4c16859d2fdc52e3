#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// What one more gem of a colour would do for a fight.
struct GemEffect {
    Item gem = Item::RedGem;
    /// Of the lowest one that is left in the tower.
    Stats gain;
    /// With it. Empty if the monster still could not be hurt.
    std::optional<Points> damage;
    /// Empty if the monster cannot be hurt without it.
    std::optional<Points> saved;
};

/// One entry for each colour of which a gem is left, from red to yellow.
std::vector<GemEffect> nextGemEffects(const Tower& tower, const State& state, const Foe& foe);

} // namespace puzzlebox::tower
