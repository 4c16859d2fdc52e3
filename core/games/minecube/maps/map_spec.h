#pragma once

#include "core/games/minecube/field/grid.h"

#include <limits>

namespace puzzlebox::minecube {

/// Asks that a fair map's mines stand in the way of a walker who reads no number.
struct Ambush {
    /// The walker's, five at most. They go with the preset, so the player's never change the map.
    int lives = 0;
    /// No mine is added within three steps of the exit once it has this many. Mines there stop
    /// the most walkers, but a crowd of them would be a tell.
    int mostNearExit = 0;

    bool operator==(const Ambush&) const = default;
};

/// What keeps a map from being trivial. The default accepts any map.
struct Challenge {
    /// The band of rounds that a fair map takes with its exit visible; see Survey.
    int fewestRounds = 0;
    int mostRounds = std::numeric_limits<int>::max();
    /// A fair map cannot be won by following zeros.
    bool beyondZeros = false;
    /// Fair or classic, the shortest safe route is at least 1.5 times the Manhattan distance.
    bool winding = false;
    std::optional<Ambush> ambush;

    bool operator==(const Challenge&) const = default;
};

/// All that decides a map, beside the seed. Lives and modifiers never do.
struct MapSpec {
    Grid grid;
    int minePercent = 0;
    int rockPercent = 0;
    Challenge challenge;

    int mineCount() const { return (grid.cellCount() * minePercent + 50) / 100; }
    int rockCount() const { return (grid.cellCount() * rockPercent + 50) / 100; }

    bool operator==(const MapSpec&) const = default;
};

} // namespace puzzlebox::minecube
