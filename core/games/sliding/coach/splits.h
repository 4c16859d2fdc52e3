#pragma once

#include "core/coaching/review.h"
#include "core/games/sliding/coach/attempt.h"

namespace puzzlebox::sliding {

/// A split for each row and column in the order in which the player completed them, and one for the
/// rest. Together they cover every move, unless no row or column was completed: then there are
/// none.
std::vector<Split> splitsOf(const Attempt& attempt);

} // namespace puzzlebox::sliding
