#pragma once

#include "core/coaching/review.h"
#include "core/games/sliding/coach/method.h"

namespace puzzlebox::sliding {

/// The waits between two moves that stand out from the player's pace. The wait for the first move
/// is observation, and estimated timing shows none.
std::vector<Pause> pausesOf(const Attempt& attempt);

/// A split for each phase, still without `shortest`, and one for any moves after the last. There
/// are none if no phase was finished.
std::vector<Split> splitsOf(const Attempt& attempt, const Method& method,
                            std::span<const Pause> pauses);

/// The sum of the pauses that end between two frames.
Millis pausedBetween(std::span<const Pause> pauses, int from, int to);

} // namespace puzzlebox::sliding
