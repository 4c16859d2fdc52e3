#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/base/rng.h"
#include "core/games/maze/generator/recipe.h"

namespace puzzlebox::maze {

/// A maze with exactly one solution, as the solver has confirmed. An error says what to change.
Result<Maze> generateMaze(const Recipe& recipe, Rng& rng, Budget& budget);

} // namespace puzzlebox::maze
