#pragma once

#include "core/games/minecube/rules/rules.h"

namespace puzzlebox::minecube {

/// Explores, without a step, every cell that lies around a shown 0 and can be walked to, and goes
/// on from the zeros among them. It leaves flags and the exit alone, and does not pass them.
void cascade(const Puzzle& puzzle, State& state);

} // namespace puzzlebox::minecube
