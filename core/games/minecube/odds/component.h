#pragma once

#include "core/games/minecube/odds/deduction.h"

#include <vector>

namespace puzzlebox::minecube::counting {

/// Cells under exactly the same constraints. Only how many mines they hold matters, not where.
struct Box {
    std::vector<Cell> cells;
    /// In ascending order.
    std::vector<int> sums;

    int size() const { return static_cast<int>(cells.size()); }
};

/// A constraint, over boxes.
struct Sum {
    std::vector<int> boxes;
    int cells = 0;
    int mines = 0;
    Cell clue = 0;
};

/// Boxes linked by sums. Components depend on each other only through the mine total.
struct Component {
    std::vector<Box> boxes;
    std::vector<Sum> sums;

    /// The most mines that a box can hold, going by each of its sums alone.
    int capacity(int box) const;
};

struct Frontier {
    /// Those with the fewest boxes come first.
    std::vector<Component> components;
    /// The undecided cells that no number counts.
    Box beyond;
};

Frontier frontierOf(const Deduction& deduction);

} // namespace puzzlebox::minecube::counting
