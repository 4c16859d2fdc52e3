#pragma once

#include "core/coaching/review.h"
#include "core/games/tower/coach/played_route.h"

namespace puzzlebox::tower {

/// The best final HP that is found after each decision, and the decisions that cost most of it.
Result<Review> reviewOf(const PlayedRoute& played, Budget& budget, const ReviewProgress& progress);

} // namespace puzzlebox::tower
