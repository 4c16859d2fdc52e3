#pragma once

#include "core/base/rng.h"
#include "core/games/sliding/board/phase.h"

namespace puzzlebox::sliding {

/// Uniform over the solvable boards whose Manhattan distance is at least their number of cells.
Board scramble(int width, int height, Rng& rng);

/// A board on which the phase is the next thing to do. The phase must fit that size.
Board scrambleFor(const Phase& phase, int width, int height, Rng& rng);

} // namespace puzzlebox::sliding
