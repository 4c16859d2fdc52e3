#pragma once

#include "core/games/twenty48/board/board.h"
#include "core/games/twenty48/engine/bitboard.h"

#include <array>
#include <cstdint>
#include <unordered_map>

namespace puzzlebox::twenty48 {

/// What a level asks for.
struct Aim {
    static constexpr int mostMoves = 8;

    /// Of the tile to make. At most `highestPackedRank`.
    int rank = 0;
    int moves = 0;
    /// The tile has to be made in a corner, and a largest tile that is in one has to stay in one.
    bool inCorner = false;
};

/// The chance of reaching an aim with the best play, over every tile that could come. It is given
/// boards and never the generator.
class Odds {
public:
    /// A share of `certain`, rounded down: only a way that no tile can spoil reaches that.
    using Chance = std::int64_t;
    static constexpr Chance certain = Chance{1} << 48;

    Odds(const Aim& aim, int twosPercent) : aim_(aim), twosPercent_(twosPercent) {}

    /// `movesLeft` includes this move. It is 0 for one that the rules or the aim forbid.
    Chance ofMove(const Board& board, Direction move, int movesLeft);
    /// The first among equals. The board has a move.
    Direction bestMove(const Board& board, int movesLeft);

private:
    Chance afterMove(Bitboard before, Bitboard after, int movesLeft);
    Chance beforeMove(Bitboard board, int movesLeft);
    bool hasEnoughTiles(Bitboard afterstate, int movesLeft) const;

    Aim aim_;
    int twosPercent_;
    const RowTable& rows_ = RowTable::instance();
    /// Of boards before their new tile, by the moves that are left.
    std::array<std::unordered_map<Bitboard, Chance>, Aim::mostMoves> known_;
};

} // namespace puzzlebox::twenty48
