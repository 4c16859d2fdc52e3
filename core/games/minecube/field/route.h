#pragma once

#include "core/games/minecube/field/grid.h"

#include <functional>
#include <optional>
#include <vector>

namespace puzzlebox::minecube {

/// The shortest walks from one cell to every other, over the cells that may be entered.
class Routes {
public:
    Routes(const Grid& grid, Cell origin, const std::function<bool(Cell)>& mayEnter);

    bool reaches(Cell cell) const { return distances_[cell] >= 0; }
    /// In steps; negative where there is no way.
    int distance(Cell cell) const { return distances_[cell]; }
    /// The cells entered on the way, `cell` last. It must be reachable.
    std::vector<Cell> to(Cell cell) const;

private:
    std::vector<int> distances_;
    std::vector<Cell> previous_;
};

/// The steps that walk from `origin` through each of `cells`.
std::vector<Direction> stepsAlong(const Grid& grid, Cell origin, const std::vector<Cell>& cells);

} // namespace puzzlebox::minecube
