#pragma once

#include "core/play/coach.h"

namespace puzzlebox::minecube {

/// They refer to the coach.
std::vector<Benchmark> benchmarksOf(const Coach& coach);

} // namespace puzzlebox::minecube
