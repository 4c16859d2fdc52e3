#pragma once

#include "core/coaching/advice.h"
#include "core/games/minecube/coach/position_analysis.h"

/// What a hint lights on the board, in place of coordinates.
namespace puzzlebox::minecube {

/// The numbers of a proof's last step, which its sentence calls A and B. None if only one is lit.
std::vector<Cell> letteredCells(const Proof& proof);

/// One or two cells that the player can see, around which the suggestion is found.
std::vector<Cell> landmarksOf(const Sight& sight, const Suggestion& suggestion);

/// The cells themselves and all those around them, in ascending order.
std::vector<Cell> surroundingsOf(const Grid& grid, const std::vector<Cell>& cells);

/// All that the reason speaks of, but not the suggested cell.
Highlight reasonLit(const Sight& sight, const Suggestion& suggestion);

} // namespace puzzlebox::minecube
