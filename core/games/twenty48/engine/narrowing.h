#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/games/twenty48/engine/bitboard.h"

namespace puzzlebox::twenty48 {

/// The bitboard that plays most like `board`, among those that the network knows well. Up to 4096
/// and in the finish of 16384 it is the same. Otherwise the tiles above a missing rank are halved
/// until they fit: 65536 2048 1024 is played as 4096 2048 1024. Equal tiles stay equal and others
/// stay in order, so the same moves are legal.
Bitboard narrowed(const Board& board);

Bitboard packed(const Board& board);
Board unpacked(Bitboard board);

} // namespace puzzlebox::twenty48
