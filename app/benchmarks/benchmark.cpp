#include "app/benchmarks/benchmark.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <numeric>

namespace puzzlebox {

QJsonObject timingFigures(std::vector<double> milliseconds) {
    assert(!milliseconds.empty());
    std::ranges::sort(milliseconds);
    const auto percentile = [&](std::size_t percent) {
        return milliseconds[(milliseconds.size() * percent + 99) / 100 - 1];
    };
    const double total = std::accumulate(milliseconds.begin(), milliseconds.end(), 0.0);
    return {{"count", static_cast<qint64>(milliseconds.size())},
            {"total_ms", std::round(total * 1000) / 1000},
            {"median_ms", percentile(50)},
            {"p90_ms", percentile(90)},
            {"p99_ms", percentile(99)},
            {"worst_ms", milliseconds.back()}};
}

} // namespace puzzlebox
