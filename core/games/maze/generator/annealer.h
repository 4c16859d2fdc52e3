#pragma once

#include "core/games/maze/generator/draft.h"

namespace puzzlebox::maze {

enum class Aim { Easier, Harder };

/// Moves a finished maze's effort towards `effort`, by changing numbers off the path in ways that
/// keep its solution the only one. Each of the `steps` takes time in proportion to the cells.
void anneal(Draft& draft, Aim aim, int effort, int steps);

} // namespace puzzlebox::maze
