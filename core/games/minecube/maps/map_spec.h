#pragma once

#include "core/games/minecube/field/grid.h"

namespace puzzlebox::minecube {

/// All that decides a map, beside the seed. Lives and modifiers never do.
struct MapSpec {
    Grid grid;
    int minePercent = 0;
    int rockPercent = 0;

    int mineCount() const { return (grid.cellCount() * minePercent + 50) / 100; }
    int rockCount() const { return (grid.cellCount() * rockPercent + 50) / 100; }

    bool operator==(const MapSpec&) const = default;
};

} // namespace puzzlebox::minecube
