#pragma once

#include "core/games/maze/generator/draft.h"

namespace puzzlebox::maze {

/// Shrinks the forward zone to its share of the cells. Those that leave it can never be reached,
/// and are the backward tree's to take.
void splitZones(Draft& draft);

/// Numbers every cell that can be reached from the start, each with a safe number.
void growForwardTree(Draft& draft);

/// Numbers all the other cells so that they lead to the goal, and mislead whoever works backwards.
void growBackwardTree(Draft& draft);

} // namespace puzzlebox::maze
