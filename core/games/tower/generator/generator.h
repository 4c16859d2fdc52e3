#pragma once

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/games/tower/generator/params.h"

namespace puzzlebox::tower {

/// A tower with a par route that has won by the rules, or which parameter stands in the way.
Result<Tower> generateTower(const Params& params, Rng& rng, Budget& budget);

} // namespace puzzlebox::tower
