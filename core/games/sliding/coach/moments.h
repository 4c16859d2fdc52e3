#pragma once

#include "core/coaching/review.h"
#include "core/games/sliding/coach/attempt.h"
#include "core/games/sliding/solver/shortcuts.h"

/// The key moments of a review.
namespace puzzlebox::sliding {

/// A shortest solution from each frame of an attempt.
using Finishes = std::vector<std::vector<Slide>>;

/// The stretches that lost most against a shortest solution.
std::vector<KeyMoment> wastefulStretches(const Finishes& finishes);

/// The last moves of a finished solve, if enough of them were all perfect.
std::optional<KeyMoment> perfectFinish(const Finishes& finishes);

/// The shortcuts that save most, for boards whose distances are not known.
std::vector<KeyMoment> longWaysRound(std::vector<Shortcut> shortcuts);

/// The longest waits between two moves, of those that stand out from the player's pace.
std::vector<KeyMoment> longestPauses(const Attempt& attempt);

} // namespace puzzlebox::sliding
