#pragma once

#include "core/base/budget.h"
#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// The route from the start that keeps most HP, of all that are known. It has won by the rules.
struct BestRoute {
    Route moves;
    Points hp = 0;
    /// An exact search has found that none keeps more.
    bool proven = false;

    bool operator==(const BestRoute&) const = default;
};

/// With green keys, pickaxes and flyers; never worse than par. It takes seconds, and always gives
/// the same. It fails only when the budget ends.
Result<BestRoute> searchBestRoute(const Tower& tower, Budget& budget);

} // namespace puzzlebox::tower
