#pragma once

#include "core/games/sliding/coach/attempt.h"
#include "core/games/sliding/solver/solver.h"

namespace puzzlebox::sliding {

/// A phase, and the frames between which it was played.
struct PlayedPhase {
    Phase phase;
    int from = 0;
    int to = 0;
};

/// How an attempt was made.
struct Method {
    /// "rows", "columns", "fringe" or "grids"; empty where the player had no choice, or made none.
    Choice name;
    /// Those that were finished, in order. Each ends at the first frame in which it is done.
    std::vector<PlayedPhase> phases;

    int end() const { return phases.empty() ? 0 : phases.back().to; }
};

Method methodOf(const Attempt& attempt, const Solver& solver);

/// The phase in which an attempt was given up, as far as its last frame with the earlier phases in
/// place.
struct UnfinishedPhase {
    PlayedPhase played;
    /// How many moves nearer to its end the player got.
    int progress = 0;
};

/// Of a row and a column, the one that got further. Empty unless it has a table.
std::optional<UnfinishedPhase> unfinishedPhase(const Attempt& attempt, const Method& method,
                                               const Solver& solver);

} // namespace puzzlebox::sliding
