#pragma once

#include "core/base/result.h"
#include "core/model/engine_context.h"

#include <QElapsedTimer>
#include <QJsonObject>

#include <cmath>
#include <functional>
#include <string_view>
#include <vector>

namespace puzzlebox {

/// A seeded workload for `puzzlebox-cli bench`, which prints the figures that it returns.
struct Benchmark {
    std::string_view name;
    std::function<Result<QJsonObject>(const EngineContext&)> run;
};

class Stopwatch {
public:
    Stopwatch() { timer_.start(); }
    double milliseconds() const {
        return std::round(static_cast<double>(timer_.nsecsElapsed()) / 1000) / 1000;
    }

private:
    QElapsedTimer timer_;
};

/// count, total_ms, median_ms, p90_ms, p99_ms and worst_ms.
QJsonObject timingFigures(std::vector<double> milliseconds);

} // namespace puzzlebox
