#pragma once

#include "core/play/benchmark.h"

namespace puzzlebox::tower {

std::vector<Benchmark> towerBenchmarks();

} // namespace puzzlebox::tower
