#pragma once

#include "core/games/minecube/field/grid.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlebox::minecube {

enum class Known : std::uint8_t { Nothing, Safe, Mine, Rock };

/// The numbers on one cell. The cell itself is known to be safe.
struct Clue {
    Cell cell = 0;
    /// Mines among the 26 cells around.
    int around = 0;
    /// Mines among the six cells beside, where the modifier shows them.
    std::optional<int> beside;

    bool operator==(const Clue&) const = default;
};

/// All that a player can see. Odds and hints take only this, so they cannot leak a mine.
struct Knowledge {
    Grid grid;
    /// Every mine on the map, the known ones included.
    int mineTotal = 0;
    std::vector<Known> cells;
    std::vector<Clue> clues;

    bool operator==(const Knowledge&) const = default;
};

} // namespace puzzlebox::minecube
