#pragma once

#include "core/base/rng.h"
#include "core/games/minecube/field/knowledge.h"
#include "core/games/minecube/field/map.h"

#include <cstdint>
#include <vector>

/// Games on random maps, to give the odds the positions that real play leads to.
namespace puzzlebox::minecube::simulation {

struct Setup {
    Coord size;
    int mines = 0;
    int rocks = 0;
    int lives = 1;
    /// Whether the safe cells around the start are open from the beginning.
    bool preExplored = false;
    bool sixNeighbours = false;
};

/// Both enter a provably safe cell while there is one, and otherwise the least risky. A walker
/// prefers cells near the exit and stops there; an explorer goes on until every cell is open.
enum class Player { Walker, Explorer };

struct Game {
    Setup setup;
    Map map;
    /// The cell tried at each step, mines included.
    std::vector<Cell> entered;
    /// Of the positions for which the player needed the odds.
    int costliestStep = 0;
    std::uint64_t mostNodes = 0;

    Knowledge positionAfter(int steps) const;
};

/// The game has at least one step.
Game simulate(const Setup& setup, Player player, Rng& rng);

} // namespace puzzlebox::minecube::simulation
