#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// Why a step from `before` did worse than the route `better` from `fork`, in the genre's terms.
/// `sequel` holds the best steps that were found after it.
Message whyCostly(const Tower& tower, const State& before, int step, const State& fork,
                  std::span<const Move> better, std::span<const int> sequel);

} // namespace puzzlebox::tower
