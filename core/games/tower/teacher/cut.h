#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// The part of a position that makes a tower of its own.
struct Cut {
    /// From the bottom up. Each one's stairs lead to the next.
    std::vector<int> floors;
    /// The places of the doors and monsters that stay. The others become wall.
    std::vector<int> gates;
    /// In place of a gate, or of the highest stairs.
    int bossPlace = 0;
    Monster boss;
    Bag bag;

    /// Where a place of the whole tower is in the small one, and the other way round.
    int inner(int place) const;
    int outer(int place) const { return placeAt(floors[floorOf(place)], cellOf(place)); }
};

/// A tower without par that starts with the position's hero. It has no tools and no experience, and
/// what cannot be reached is filled in. Empty if that is so of the boss, a gate or a floor.
std::optional<Tower> cutOut(const Tower& whole, const State& state, const Cut& cut);

/// A hash of all that matters to the rest of the game, but for where the hero stands.
std::string positionHash(const Tower& whole, const State& state);

} // namespace puzzlebox::tower
