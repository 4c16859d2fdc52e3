#pragma once

#include "core/base/rng.h"
#include "core/games/twenty48/board/direction.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace puzzlebox::twenty48 {

/// Sixteen ranks of four bits, row by row from the lowest bits. Rank r is the tile 2^r, and 0 an
/// empty cell.
using Bitboard = std::uint64_t;

inline constexpr int highestPackedRank = 15;

constexpr Bitboard transposed(Bitboard board) {
    const Bitboard inBlocks = (board ^ (board >> 12U)) & 0x0000f0f00000f0f0U;
    board ^= inBlocks ^ (inBlocks << 12U);
    const Bitboard ofBlocks = (board ^ (board >> 24U)) & 0x00000000ff00ff00U;
    return board ^ ofBlocks ^ (ofBlocks << 24U);
}

/// Left for right.
constexpr Bitboard mirrored(Bitboard board) {
    board = (board & 0x0f0f0f0f0f0f0f0fU) << 4U | (board >> 4U & 0x0f0f0f0f0f0f0f0fU);
    return (board & 0x00ff00ff00ff00ffU) << 8U | (board >> 8U & 0x00ff00ff00ff00ffU);
}

/// A 1 in each empty cell, so that any one bit of it is a 2 tile there, and twice that bit a 4.
constexpr Bitboard vacancies(Bitboard board) {
    board |= board >> 2U;
    return ~(board | board >> 1U) & 0x1111111111111111U;
}

constexpr Bitboard lowestBit(Bitboard bits) {
    return bits & (0 - bits);
}

int highestRank(Bitboard board);
unsigned tileSum(Bitboard board);

/// With a new tile in one of its empty cells.
Bitboard withSpawn(Bitboard board, int twosPercent, Rng& rng);

/// A board after a move and before the spawn. It is unchanged where the move is not legal.
struct Afterstate {
    Bitboard board = 0;
    int gained = 0;
};

/// Slides whole rows by looking them up.
class RowTable {
public:
    static const RowTable& instance();

    /// In the order of `directions`. Two tiles of the highest rank merge into one of the same.
    std::array<Afterstate, 4> afterstates(Bitboard board) const {
        const auto [up, down] = bothWays(transposed(board));
        const auto [left, right] = bothWays(board);
        return {{{transposed(up.board), up.gained},
                 {transposed(down.board), down.gained},
                 left,
                 right}};
    }

private:
    struct Row {
        std::uint16_t left = 0;
        std::uint16_t right = 0;
        /// The same either way.
        int gained = 0;
    };

    RowTable();

    std::array<Afterstate, 2> bothWays(Bitboard board) const {
        Bitboard left = 0;
        Bitboard right = 0;
        int gained = 0;
        for (unsigned shift = 0; shift < 64; shift += 16) {
            const Row& row = rows_[board >> shift & 0xffffU];
            left |= Bitboard{row.left} << shift;
            right |= Bitboard{row.right} << shift;
            gained += row.gained;
        }
        return {{{left, gained}, {right, gained}}};
    }

    std::vector<Row> rows_;
};

} // namespace puzzlebox::twenty48
