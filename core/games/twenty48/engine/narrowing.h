#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/games/twenty48/engine/bitboard.h"

namespace puzzlebox::twenty48 {

/// The bitboard that plays most like `board`. Up to 4096 it is the same. Beyond, where the network
/// has had less practice and four bits soon end, the tiles above a missing rank are halved until
/// they fit: 65536 2048 1024 is played as 4096 2048 1024. Equal tiles stay equal and others stay
/// in order, so the same moves are legal.
Bitboard narrowed(const Board& board);

Board unpacked(Bitboard board);

/// For a board on which a search may have merged two 4096s.
inline Bitboard narrowed(Bitboard board) {
    // Ranks 13 to 15 have both high bits set, and a low one.
    const Bitboard above4096 =
        board >> 3U & board >> 2U & (board >> 1U | board) & 0x1111111111111111U;
    return above4096 != 0 ? narrowed(unpacked(board)) : board;
}

} // namespace puzzlebox::twenty48
