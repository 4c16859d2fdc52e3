#pragma once

#include "core/coaching/advice.h"
#include "core/games/tower/coach/played_route.h"
#include "core/model/engine_context.h"

namespace puzzlebox::tower {

/// The next gate of a win from the last position, or else the way back to the last position from
/// which one is found. `plan` is a draft to start from, and becomes the plan behind the advice.
/// A win that beats the best known takes its place.
Result<Advice> hintFor(const PlayedRoute& played, std::vector<int>& plan,
                       const EngineContext& context);

} // namespace puzzlebox::tower
