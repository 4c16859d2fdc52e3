#pragma once

#include "core/model/metrics.h"

#include <QString>

#include <vector>

namespace puzzlebox::ui {

/// Round values for an axis, in about `count` equal steps, that enclose `low` and `high`.
std::vector<double> roundTicks(Unit unit, double low, double high, int count);
/// As short as an axis allows: "15 s", "2:30", "40%".
QString tickText(Unit unit, double value);

} // namespace puzzlebox::ui
