#pragma once

#include "core/games/sliding/board/board.h"
#include "core/games/sliding/board/objective.h"
#include "core/model/session.h"

namespace puzzlebox::sliding {

/// A solve, finished or not, as a review looks at it. There is no undo, so frame n is the position
/// after n moves.
struct Attempt {
    explicit Attempt(const Session& session);

    int length() const { return static_cast<int>(moves.size()); }
    bool isFinished() const { return objective.isDone(boards.back()); }
    std::span<const Slide> movesBetween(int from, int to) const {
        return std::span(moves).subspan(from, to - from);
    }

    std::vector<Slide> moves;
    /// One a frame.
    std::vector<Board> boards;
    /// What the clock showed at each frame.
    std::vector<Millis> times;
    bool timingEstimated;
    Objective objective;
};

} // namespace puzzlebox::sliding
