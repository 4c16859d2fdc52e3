#pragma once

#include "core/base/message.h"

#include <cmath>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace puzzlebox {

using Millis = std::int64_t;

struct Choice {
    std::string_view key;
    Phrase label;
};

enum class Unit { Count, Time, Share, Rate };
enum class Better { Neither, Lower, Higher };

/// One row of a game's table of figures, which drives History and the result panel.
struct Metric {
    /// Its field in the command line's output.
    std::string_view key;
    Phrase label;
    Unit unit = Unit::Count;
    /// A metric that can be better is charted and has a personal best, named by `bestLabel`.
    Better better = Better::Neither;
    Phrase bestLabel;
    /// If not empty, History sums the metric up as a mean.
    Phrase meanLabel;
    bool countsInLoss = false;
    /// Whether a result or History's table may lead with it although it has no best.
    bool prominent = false;
    /// If not empty, the value is an index into these, and the command line prints the key.
    std::span<const Choice> levels;

    /// The window leaves it out. It stays in exports and on the command line.
    bool exportOnly = false;

    bool isHeadline() const { return better != Better::Neither || prominent; }
    bool beats(double challenger, double holder) const {
        return better == Better::Higher ? challenger > holder : challenger < holder;
    }
};

inline constexpr Metric timeMetric{
    "time_ms",     PHRASE("metrics", "Time"),      Unit::Time,
    Better::Lower, PHRASE("metrics", "Best time"), PHRASE("metrics", "Mean time")};
inline constexpr Metric movesMetric{
    "length",      PHRASE("metrics", "Moves"),        Unit::Count,
    Better::Lower, PHRASE("metrics", "Fewest moves"), PHRASE("metrics", "Mean moves")};

/// One value a metric, in the table's order.
using MetricValues = std::vector<double>;

/// A figure that does not exist, such as the efficiency of a loss.
inline constexpr double noValue = std::numeric_limits<double>::quiet_NaN();
inline bool hasValue(double value) {
    return !std::isnan(value);
}

struct Figure {
    Message label;
    Message value;

    bool operator==(const Figure&) const = default;
};

/// "9.84" or "1:02.50". Like a timer, it never rounds up.
std::string preciseTime(Millis time);
/// "0:09" or "1:02:03"
std::string clockTime(Millis time);
std::string decimal(double value, int places);
std::string formatValue(Unit unit, double value);

} // namespace puzzlebox
