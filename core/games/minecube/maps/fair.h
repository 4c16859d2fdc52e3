#pragma once

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"
#include "core/games/minecube/maps/map_spec.h"

#include <optional>

namespace puzzlebox::minecube {

/// A random map that meets the spec's challenge, and whose exit a person can reach by stepping only
/// on cells that are provably safe. The proof uses the least that any player is told, so it holds
/// under every modifier. Empty if none is found within a small share of the budget.
std::optional<Map> fairMap(const MapSpec& spec, Rng& rng, Budget& budget);

/// Whether that proof holds for a map from elsewhere.
bool isFair(const Map& map);

} // namespace puzzlebox::minecube
