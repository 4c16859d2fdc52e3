#pragma once

#include "core/games/maze/generator/draft.h"

namespace puzzlebox::maze {

/// Adds the links and portals that the solution does not take, once the zones are settled. Returns
/// false if the portals found no room.
bool addDecoys(Draft& draft);

} // namespace puzzlebox::maze
