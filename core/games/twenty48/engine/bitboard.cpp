#include "core/games/twenty48/engine/bitboard.h"

#include <algorithm>

namespace puzzlebox::twenty48 {
namespace {

Afterstate rowSlidLeft(Bitboard row) {
    Afterstate result;
    unsigned filled = 0;
    Bitboard mergeable = 0;
    for (; row != 0; row >>= 4U) {
        const Bitboard rank = row & 0xfU;
        if (rank == 0) {
            continue;
        }
        if (rank == mergeable) {
            result.board += Bitboard{rank < highestPackedRank ? 1U : 0U} << (filled - 4);
            result.gained += 2 << rank;
            mergeable = 0;
        } else {
            result.board |= rank << filled;
            filled += 4;
            mergeable = rank;
        }
    }
    return result;
}

} // namespace

int highestRank(Bitboard board) {
    Bitboard highest = 0;
    for (; board != 0; board >>= 4U) {
        highest = std::max(highest, board & 0xfU);
    }
    return static_cast<int>(highest);
}

unsigned tileSum(Bitboard board) {
    unsigned sum = 0;
    for (; board != 0; board >>= 4U) {
        sum += (1U << (board & 0xfU)) & ~1U;
    }
    return sum;
}

Bitboard withSpawn(Bitboard board, int twosPercent, Rng& rng) {
    Bitboard cells = vacancies(board);
    for (int skipped = rng.below(std::popcount(cells)); skipped > 0; --skipped) {
        cells &= cells - 1;
    }
    return board | lowestBit(cells) << (rng.chance(twosPercent) ? 0U : 1U);
}

const RowTable& RowTable::instance() {
    static const RowTable table;
    return table;
}

RowTable::RowTable() : rows_(0x10000) {
    for (Bitboard row = 0; row < rows_.size(); ++row) {
        const Afterstate left = rowSlidLeft(row);
        const Bitboard right = mirrored(rowSlidLeft(mirrored(row)).board);
        rows_[row] = {static_cast<std::uint16_t>(left.board), static_cast<std::uint16_t>(right),
                      left.gained};
    }
}

} // namespace puzzlebox::twenty48
