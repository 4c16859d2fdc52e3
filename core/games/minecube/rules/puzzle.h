#pragma once

#include "core/games/minecube/field/map.h"

namespace puzzlebox::minecube {

/// What the player is shown. None of them changes the map.
struct Modifiers {
    bool hiddenExit = false;
    bool exitNumber = false;
    /// Each clue also counts the mines in the six cells beside it.
    bool sixCount = false;
    /// Safe cells this near the start, diagonals included, begin explored.
    int preExplore = 0;
    bool noAnalysis = false;

    bool operator==(const Modifiers&) const = default;
};

struct Puzzle {
    static constexpr int mostLives = 9;

    Map map;
    int lives = 3;
    Modifiers modifiers;
    /// A 0 opens the cells around it; see cascade.h.
    bool cascades = false;
};

} // namespace puzzlebox::minecube
