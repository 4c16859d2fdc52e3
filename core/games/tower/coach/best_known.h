#pragma once

#include "core/games/tower/search/best_route.h"
#include "core/model/engine_context.h"

/// The best known route of each tower, kept in memory and in the cache folder. Any thread may call.
namespace puzzlebox::tower {

/// The route that a search found, or a better one that has been offered since. The first call for
/// a tower takes seconds, and others wait for it; it fails only if it is cancelled.
Result<BestRoute> bestKnown(const Tower& tower, const EngineContext& context);

/// The best known after a route from the start has been tried: it takes its place if it wins by the
/// rules with more HP.
Result<BestRoute> offerRoute(const Tower& tower, std::span<const Move> route,
                             const EngineContext& context);

/// Equal for towers that play alike, whatever their par, names and looks.
std::uint64_t playKey(const Tower& tower);

} // namespace puzzlebox::tower
