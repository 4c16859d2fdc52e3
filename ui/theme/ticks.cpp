#include "ui/theme/ticks.h"

#include <QObject>

#include <algorithm>

namespace puzzlebox::ui {
namespace {

constexpr double minute = 60'000;

double roundStep(Unit unit, double least) {
    if (unit == Unit::Time && least > 10'000) {
        for (const double step : {15'000.0, 30'000.0}) {
            if (least <= step) {
                return step;
            }
        }
        return minute * roundStep(Unit::Count, least / minute);
    }
    const double finest = unit == Unit::Count ? 1 : unit == Unit::Time ? 10 : 0.01;
    const double wanted = std::max(least, finest);
    const double power = std::pow(10, std::floor(std::log10(wanted)));
    for (const double factor : {1, 2, 5}) {
        if (wanted <= factor * power) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

std::vector<double> roundTicks(Unit unit, double low, double high, int count) {
    const double step = roundStep(unit, (high > low ? high - low : std::abs(high)) / count);
    const double first = std::floor(low / step);
    const int steps = std::max(static_cast<int>(std::ceil(high / step) - first), 1);
    std::vector<double> ticks;
    for (int index = 0; index <= steps; ++index) {
        ticks.push_back((first + index) * step);
    }
    return ticks;
}

QString tickText(Unit unit, double value) {
    if (unit == Unit::Time) {
        return value < minute ? QObject::tr("%1 s").arg(value / 1000)
                              : toQString(clockTime(std::llround(value)));
    }
    return unit == Unit::Share ? QString("%1%").arg(value * 100) : QString::number(value, 'g', 9);
}

} // namespace puzzlebox::ui
