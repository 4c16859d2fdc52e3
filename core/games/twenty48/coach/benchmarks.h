#pragma once

#include "core/play/coach.h"

namespace puzzlebox::twenty48 {

std::vector<Benchmark> benchmarksOf(const Coach& coach);

} // namespace puzzlebox::twenty48
