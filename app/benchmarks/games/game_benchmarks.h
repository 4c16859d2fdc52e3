#pragma once

#include "app/benchmarks/benchmark.h"

namespace puzzlebox {

namespace minecube {
std::vector<Benchmark> benchmarks();
}
namespace sliding {
std::vector<Benchmark> benchmarks();
}
namespace maze {
std::vector<Benchmark> benchmarks();
}
namespace tower {
std::vector<Benchmark> benchmarks();
}
namespace twenty48 {
std::vector<Benchmark> benchmarks();
}

} // namespace puzzlebox
