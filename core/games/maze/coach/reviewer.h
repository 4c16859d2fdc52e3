#pragma once

#include "core/coaching/review.h"
#include "core/games/maze/rules/rules.h"

namespace puzzlebox::maze {

/// The key moments are the few costliest detours. A wrong turn is one detour however often the
/// player went back to it, and its cost is the cells tried there.
Review reviewOf(const MazeSession& session);

} // namespace puzzlebox::maze
