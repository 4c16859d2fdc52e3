#include "core/games/twenty48/engine/narrowing.h"

namespace puzzlebox::twenty48 {
namespace {

/// Closes gaps from the top, but none below `lowestGap`, until no rank is above `ceiling`.
void closeGaps(Board& board, int ceiling, int lowestGap) {
    for (int gap = board.bestRank() - 1; gap >= lowestGap && board.bestRank() > ceiling; --gap) {
        if (std::ranges::count(board.ranks, gap) == 0) {
            for (std::uint8_t& rank : board.ranks) {
                rank -= rank > gap ? 1 : 0;
            }
        }
    }
}

} // namespace

Board unpacked(Bitboard board) {
    Board cells;
    for (std::uint8_t& rank : cells.ranks) {
        rank = board & 0xfU;
        board >>= 4U;
    }
    return cells;
}

Bitboard narrowed(const Board& board) {
    constexpr int bestKnownRank = 12;
    // A tile that became a 2 or a 4 would seem to merge with spawns, so that is a last resort.
    constexpr int lowestUnspawnedRank = 3;
    Board narrow = board;
    closeGaps(narrow, bestKnownRank, lowestUnspawnedRank);
    closeGaps(narrow, highestPackedRank, 1);

    Bitboard packed = 0;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        // Only sixteen different tiles still do not fit, and they have no move.
        packed |= std::min<Bitboard>(narrow.ranks[cell], highestPackedRank) << 4 * cell;
    }
    return packed;
}

} // namespace puzzlebox::twenty48
