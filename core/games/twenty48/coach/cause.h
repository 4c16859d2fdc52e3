#pragma once

#include "core/base/message.h"
#include "core/games/twenty48/board/board.h"

namespace puzzlebox::twenty48 {

/// Why one move is worse than another, as a fact that a player can check on the board.
struct Cause {
    /// In the order in which they are looked for.
    enum class Kind { Death, Corner, Merge, Chain, Forced, Trap, Room, Order, Unclear };

    Kind kind = Kind::Unclear;
    /// "the corner was given up"
    Phrase name;
    /// One sentence, with the tiles in question.
    Message words;
    /// Where those tiles are before the move.
    std::vector<int> cells;
};

/// Both moves are legal.
Cause causeOf(const Board& board, Direction played, Direction better, int twosPercent);

} // namespace puzzlebox::twenty48
