#pragma once

#include "core/coaching/advice.h"
#include "core/games/twenty48/teacher/odds.h"

namespace puzzlebox::twenty48 {

/// What a level asks for, with the moves that are left.
Message aimInWords(const Aim& aim, const Board& board, int movesLeft);

/// Points at the tiles that a right move works on, without naming its direction.
Nudge pointerFor(const Aim& aim, const Board& board, Direction right);

/// A move that a level turns down, beside one that it takes.
struct Misstep {
    Board board;
    Direction played = Direction::Up;
    Direction right = Direction::Up;
    /// That the played move would leave.
    Odds::Chance chance = 0;
};

/// Unlike the review's causes, it speaks of the aim, and does not name the right move.
Nudge objectionTo(const Aim& aim, const Misstep& misstep, int twosPercent);

} // namespace puzzlebox::twenty48
