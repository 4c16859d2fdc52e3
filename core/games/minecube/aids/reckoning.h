#pragma once

#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

/// Which of a cell's numbers is meant: that for the 26 cells around, or for the six beside.
enum class Scope { Around, Beside };

/// What is left of a number, taking the player's marks at their word.
struct Reckoning {
    int value = 0;
    /// The value, less flags and exploded mines. Negative where there are too many flags.
    int needed = 0;
    /// The cells that it counts and that may hold them: unmarked or unsure. In ascending order.
    std::vector<Cell> unknown;
    /// The cells that it counts and that are marked safe.
    std::vector<Cell> markedSafe;

    bool isSatisfied() const { return needed == 0; }
    /// It has nothing more to tell.
    bool isFinished() const { return isSatisfied() && unknown.empty(); }
    /// Some mark around it must be wrong.
    bool isContradicted() const { return needed < 0 || needed > std::ssize(unknown); }
};

/// Empty where the cell shows no such number.
std::optional<Reckoning> reckon(const Sight& sight, Cell cell, Scope scope = Scope::Around);

/// The unknown cells of two numbers, sorted by who counts them.
struct Overlap {
    std::vector<Cell> onlyA;
    std::vector<Cell> shared;
    std::vector<Cell> onlyB;

    /// The mines that the shared cells can hold. With wrong marks, the fewest may exceed the most.
    int fewestShared = 0;
    int mostShared = 0;
};

Overlap overlapOf(const Reckoning& a, const Reckoning& b);

} // namespace puzzlebox::minecube
