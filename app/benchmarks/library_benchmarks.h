#pragma once

#include "app/benchmarks/benchmark.h"

namespace puzzlebox::cli {

std::vector<Benchmark> libraryBenchmarks();

} // namespace puzzlebox::cli
