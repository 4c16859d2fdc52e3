#pragma once

#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"
#include "core/games/minecube/maps/map_spec.h"

#include <optional>
#include <vector>

namespace puzzlebox::minecube {

/// What a layout leaves open, beside the start, the exit and two doors for each.
enum class Clearing {
    Nothing,
    /// A walk to the exit, for maps too crowded to leave one by chance.
    Route,
    /// No mine lies around the start, so it shows 0 and the first step needs no guess.
    AroundStart
};

/// One try at scattering the spec's rocks and mines. Empty if they did not all fit, or if the spec
/// asks for a winding route and there is none. Otherwise there may be no route at all.
std::optional<Map> randomLayout(const MapSpec& spec, Clearing clearing, Rng& rng);

/// Whether the shortest safe route is long enough for a winding map.
bool isWinding(const Map& map);

/// Moves the exit to one of these open cells that is far from the start and has two doors. Returns
/// whether there was one.
bool moveExitAmong(Map& map, std::vector<Cell> cells, Rng& rng);

} // namespace puzzlebox::minecube
