#pragma once

#include "core/play/metrics.h"

#include <functional>

namespace puzzlebox::ui {

using Clock = std::function<Millis()>;

/// Ignores changes of the system's date, and runs on while the machine sleeps, so that a sleep
/// shows as a gap between two readings.
Millis steadyNow();

} // namespace puzzlebox::ui
