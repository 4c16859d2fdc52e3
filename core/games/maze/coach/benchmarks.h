#pragma once

#include "core/play/benchmark.h"

namespace puzzlebox::maze {

/// One for each preset, and one for the largest board.
std::vector<Benchmark> generatorBenchmarks();

} // namespace puzzlebox::maze
