#pragma once

#include "core/games/tower/coach/ascent.h"
#include "core/play/review.h"

namespace puzzlebox::tower {

/// The best final HP that is found after each decision, and the decisions that cost most of it.
Result<Review> reviewOf(const Ascent& ascent, Budget& budget, const ReviewProgress& progress);

} // namespace puzzlebox::tower
