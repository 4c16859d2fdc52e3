#pragma once

#include "core/games/sliding/coach/coach.h"

namespace puzzlebox::sliding {

/// They refer to `coach`, which must outlive them.
std::vector<Benchmark> benchmarksOf(const SlidingCoach& coach);

} // namespace puzzlebox::sliding
