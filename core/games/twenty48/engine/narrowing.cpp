#include "core/games/twenty48/engine/narrowing.h"

#include "core/games/twenty48/engine/tuples.h"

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

Bitboard packed(const Board& board) {
    Bitboard ranks = 0;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        // Only sixteen different tiles still do not fit, and they have no move.
        ranks |= std::min<Bitboard>(board.ranks[cell], highestPackedRank) << 4 * cell;
    }
    return ranks;
}

Board unpacked(Bitboard board) {
    Board cells;
    for (std::uint8_t& rank : cells.ranks) {
        rank = board & 0xfU;
        board >>= 4U;
    }
    return cells;
}

Bitboard narrowed(const Board& board) {
    // A tile that became a 2 or a 4 would seem to merge with spawns, so that is a last resort.
    constexpr int lowestUnspawnedRank = 3;
    Board narrow = board;
    closeGaps(narrow, tuples::bestKnownRank, lowestUnspawnedRank);
    closeGaps(narrow, highestPackedRank, 1);
    // The finish was practised with its 512 made, which takes some moves more than the sum does.
    constexpr unsigned lateness = 64;
    if (tileSum(packed(narrow)) < tuples::finishSum + lateness) {
        closeGaps(narrow, tuples::bestKnownRank - 1, lowestUnspawnedRank);
    }
    return packed(narrow);
}

} // namespace puzzlebox::twenty48
