#pragma once

#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"

/// Players who read no number, to measure how much thought a map takes. They share no code with the
/// generator.
namespace puzzlebox::minecube::simulation {

enum class BlindWalker {
    /// Takes a random shortest way.
    Direct,
    /// Goes round by the edges of the map: a step on a face costs it three times as much as one on
    /// an edge, and a step through the inside nine times.
    ByEdges
};

/// How many of `runs` walks reach the exit. The walker plans again after each mine.
int blindWins(const Map& map, int lives, BlindWalker walker, int runs, Rng& rng);

} // namespace puzzlebox::minecube::simulation
