#pragma once

#include "core/coaching/review.h"
#include "core/games/sliding/coach/attempt.h"
#include "core/games/sliding/solver/solver.h"

namespace puzzlebox::sliding {

/// Exact where `hasTables`, and otherwise approximate. If the budget ends first, the review has
/// what was found so far, and says so. `progress` may be empty.
Review reviewOf(const Attempt& attempt, const Solver& solver, Budget& budget,
                const ReviewProgress& progress);

} // namespace puzzlebox::sliding
