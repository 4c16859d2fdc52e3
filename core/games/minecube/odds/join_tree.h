#pragma once

#include "core/base/budget.h"
#include "core/games/minecube/odds/component.h"

#include <array>
#include <optional>
#include <vector>

namespace puzzlebox::minecube::counting {

/// The order in which boxes are joined into ever larger regions. The first regions are the boxes
/// themselves, and each entry makes the next one from two earlier ones.
using JoinTree = std::vector<std::array<int, 2>>;

/// Searches for a tree with small tables, for longer the more there is to gain. Empty if the
/// budget ends.
std::optional<JoinTree> planJoins(const Component& component, Budget& budget);

} // namespace puzzlebox::minecube::counting
