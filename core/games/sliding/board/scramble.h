#pragma once

#include "core/base/rng.h"
#include "core/games/sliding/board/board.h"

namespace puzzlebox::sliding {

/// Uniform over the solvable boards whose Manhattan distance is at least their number of cells.
Board scramble(int width, int height, Rng& rng);

} // namespace puzzlebox::sliding
