#pragma once

#include "core/base/rng.h"
#include "core/games/sliding/board/board.h"

namespace puzzlebox::sliding {

/// The Manhattan distance, and two moves for each tile that has to leave its own row or column to
/// let others pass. No solution is shorter, and the shortest one grows with it.
int hardnessOf(const Board& board);

/// The 4×4 scramble of a weekday, Monday being 0.
Board dailyScramble(int weekday, Rng& rng);

} // namespace puzzlebox::sliding
