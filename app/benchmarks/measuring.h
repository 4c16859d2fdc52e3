#pragma once

#include "core/library/library.h"

#include <ctime>

/// What the command line's benchmarks and the window's share.
namespace puzzlebox {

/// Leaves out the waits for the disk and for other programs, except with MSVC's std::clock.
class CpuTimer {
public:
    double milliseconds() const {
        return std::round(1000.0 * static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC);
    }

private:
    std::clock_t start_ = std::clock();
};

/// Of the whole process so far. Null on systems that have no /proc.
QJsonValue peakMegabytes();

/// Adds `count` wins on these settings, in thousands. They are one unbroken sitting, so
/// that every game has all its averages.
Result<> fillLibrary(Library& library, const Game& game, std::string_view assignments, int count,
                     const EngineContext& context);

} // namespace puzzlebox
