#pragma once

#include "core/games/minecube/odds/component.h"
#include "core/games/minecube/odds/ways.h"

#include <vector>

namespace puzzlebox::minecube::counting {

/// For the cells of each box of a component that could not be counted: the chances, nearest to the
/// map's `density`, at which every sum is met on average. The work is small and spends nothing, so
/// that it can follow an exhausted budget.
std::vector<double> estimatedChances(const Component& component, double density);

/// Stands in for the Ways of cells that were not counted. It peaks sharply at the mines expected
/// in them, but is nowhere zero, so nothing false can be proven from it.
Ways estimatedWays(int cells, double expectedMines);

} // namespace puzzlebox::minecube::counting
