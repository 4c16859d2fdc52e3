#pragma once

#include "core/coaching/review.h"
#include "core/games/tower/coach/played_route.h"
#include "core/model/engine_context.h"

namespace puzzlebox::tower {

/// The best final HP that is found after each decision, from the best known on, and the decisions
/// that cost some of it. A route that it finds may raise the best known.
Result<Review> reviewOf(const PlayedRoute& played, const EngineContext& context,
                        const ReviewProgress& progress);

} // namespace puzzlebox::tower
