#pragma once

#include "core/base/budget.h"
#include "core/games/minecube/field/map.h"

#include <optional>
#include <vector>

namespace puzzlebox::minecube {

struct SafeWalk {
    /// The cells entered on the way to the exit. Empty if none was found.
    std::optional<std::vector<Cell>> cells;
    /// Proven, unless there is no walk only because the exact engine ran out of budget.
    Certainty certainty = Certainty::Proven;
};

/// A walk on which each new cell is provably safe from the numbers seen so far, the rocks and the
/// mine total. It is short, but not proven shortest.
SafeWalk guessFreeWalk(const Map& map, Budget& budget);

} // namespace puzzlebox::minecube
