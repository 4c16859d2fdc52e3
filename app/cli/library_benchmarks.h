#pragma once

#include "core/play/benchmark.h"

namespace puzzlebox::cli {

std::vector<Benchmark> libraryBenchmarks();

} // namespace puzzlebox::cli
