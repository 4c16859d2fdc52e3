#pragma once

#include "core/base/rng.h"
#include "core/games/minecube/field/map.h"
#include "core/games/minecube/maps/map_spec.h"

namespace puzzlebox::minecube {

/// A random map with a safe route from start to exit, which may take guesses to find.
Map classicMap(const MapSpec& spec, Rng& rng);

} // namespace puzzlebox::minecube
