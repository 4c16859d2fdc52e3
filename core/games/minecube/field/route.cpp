#include "core/games/minecube/field/route.h"

#include <cassert>

namespace puzzlebox::minecube {

Routes::Routes(const Grid& grid, Cell origin, const std::function<bool(Cell)>& mayEnter)
    : distances_(grid.cellCount(), -1), previous_(grid.cellCount(), origin) {
    distances_[origin] = 0;
    std::vector<Cell> queue{origin};
    for (std::size_t head = 0; head < queue.size(); ++head) {
        const Cell from = queue[head];
        for (const Cell next : grid.beside(from)) {
            if (!reaches(next) && mayEnter(next)) {
                distances_[next] = distances_[from] + 1;
                previous_[next] = from;
                queue.push_back(next);
            }
        }
    }
}

std::vector<Cell> Routes::to(Cell cell) const {
    assert(reaches(cell));
    std::vector<Cell> cells(distances_[cell]);
    for (; distances_[cell] > 0; cell = previous_[cell]) {
        cells[distances_[cell] - 1] = cell;
    }
    return cells;
}

std::vector<Direction> stepsAlong(const Grid& grid, Cell origin, const std::vector<Cell>& cells) {
    std::vector<Direction> steps;
    for (const Cell cell : cells) {
        steps.push_back(grid.directionBetween(origin, cell).value());
        origin = cell;
    }
    return steps;
}

} // namespace puzzlebox::minecube
