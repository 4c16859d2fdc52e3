#pragma once

#include "core/base/rng.h"
#include "core/games/twenty48/board/direction.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::twenty48 {

/// The tile of rank r shows 2^r. Rank 0 is an empty cell.
constexpr int tileOf(int rank) {
    return rank == 0 ? 0 : 1 << rank;
}

struct Board {
    static constexpr int side = 4;
    static constexpr int cellCount = side * side;
    /// 131072: making a larger tile would take a seventeenth cell. Two of these do not merge.
    static constexpr int topRank = 17;

    /// Row by row.
    std::array<std::uint8_t, cellCount> ranks{};

    int bestRank() const;
    std::vector<Direction> legalMoves() const;
    bool isStuck() const;

    bool operator==(const Board&) const = default;
};

/// A move, before the spawn.
struct Slide {
    Board after;
    int gained = 0;
    /// For each cell that held a tile, the cell that the tile went to. Two that merged share one.
    std::array<std::uint8_t, Board::cellCount> destinations{};
};

/// The board is unchanged where the move is not legal.
Slide slide(const Board& board, Direction direction);

struct Spawn {
    int cell = 0;
    int rank = 1;

    bool operator==(const Spawn&) const = default;
};

/// The next tile, for a board with an empty cell. Stored games replay through it: it is frozen.
Spawn drawSpawn(const Board& board, int twosPercent, Rng& rng);

/// Visits the board with each tile that could come, and that tile's chance in its cell.
template <class Visit>
void forEachSpawn(const Board& afterstate, int twosPercent, Visit visit) {
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        for (std::uint8_t rank = 1; rank <= 2 && afterstate.ranks[cell] == 0; ++rank) {
            Board spawned = afterstate;
            spawned.ranks[cell] = rank;
            visit(spawned, rank == 1 ? twosPercent : 100 - twosPercent);
        }
    }
}

} // namespace puzzlebox::twenty48
