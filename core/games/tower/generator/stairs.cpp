#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {

void placeStairs(Draft& draft) {
    constexpr int middle = side / 2;
    constexpr int edge = side - 2;
    int down = cellAt(draft.params.startX, draft.params.startY);
    draft.floors.assign(draft.params.floors, {});
    for (FloorPlan& floor : draft.floors) {
        // Corners and the middles of the sides, where a builder would put them.
        std::vector<int> spots;
        for (const int y : {1, middle, edge}) {
            for (const int x : {1, middle, edge}) {
                if (stepsBetween(down, cellAt(x, y)) >= 10) {
                    spots.push_back(cellAt(x, y));
                }
            }
        }
        floor.down = down;
        if (&floor == &draft.floors.back()) {
            // The boss's floor is symmetric, and is entered on its axis.
            floor.up = cellAt(middle, rowOf(down) > middle ? 1 : edge);
        } else {
            floor.up = draft.rng.pick(spots);
        }
        down = floor.up;
    }
}

} // namespace puzzlebox::tower
