#pragma once

#include "core/base/budget.h"
#include "core/games/minecube/odds/component.h"
#include "core/games/minecube/odds/ways.h"

#include <vector>

namespace puzzlebox::minecube::counting {

struct Estimate {
    /// For the cells of each box, component after component.
    std::vector<double> mineChance;
    /// Stands in for the components' Ways, up to a common factor. It is positive for every number
    /// of mines that they might hold, so nothing false can be proven from it.
    Ways ways;
};

/// Estimates components that could not be counted. They share `mines` with the rest of the map,
/// which has `others` as its Ways. The work is bounded and spends nothing, so that it can follow an
/// exhausted budget; cancelling cuts it short.
Estimate estimate(const std::vector<const Component*>& components, const Ways& others, int mines,
                  const Budget& budget);

} // namespace puzzlebox::minecube::counting
