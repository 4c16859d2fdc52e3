#pragma once

#include "core/coaching/review.h"
#include "core/games/maze/rules/rules.h"

namespace puzzlebox::maze {

/// Each key moment is one detour: from where the player left the solution until they were as near
/// to the goal again.
Review reviewOf(const MazeSession& session);

} // namespace puzzlebox::maze
