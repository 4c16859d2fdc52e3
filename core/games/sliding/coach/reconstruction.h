#pragma once

#include "core/games/sliding/coach/method.h"

#include <string>

namespace puzzlebox::sliding {

/// The state, and then a line of moves for each phase, with its figures after "//".
std::string reconstructionOf(const Attempt& attempt, const Method& method);

} // namespace puzzlebox::sliding
