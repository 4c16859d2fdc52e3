#pragma once

#include "core/games/sliding/board/board.h"

namespace puzzlebox::sliding {

inline constexpr int gridsColourCount = 16;

/// A tile's colour under the grids scheme, from 0. The halves of the board have the first two. Once
/// the halves of a part are separated, each is halved again, across its longer side, and its
/// second half takes a new colour. A square is halved into a top and a bottom.
int gridsColour(const Board& board, Tile tile);

} // namespace puzzlebox::sliding
