#pragma once

#include "core/games/maze/generator/draft.h"

namespace puzzlebox::maze {

/// Lays the solution, with its numbers, links and portals: a walk through every board, from which
/// every other move ends in the forward zone or on an earlier step. It has about `length` moves,
/// never fewer, and meets `faces`. Returns false if a bounded search finds none.
bool plantSolution(Draft& draft, int length, FaceSet faces);

} // namespace puzzlebox::maze
