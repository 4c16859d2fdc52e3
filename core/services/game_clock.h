#pragma once

#include "core/model/metrics.h"

#include <functional>

namespace puzzlebox {

using Clock = std::function<Millis()>;

/// Ignores changes of the system's date, and runs on while the machine sleeps, so that a sleep
/// shows as a gap between two readings.
Millis steadyNow();

} // namespace puzzlebox
