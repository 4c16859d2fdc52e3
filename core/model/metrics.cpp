#include "core/model/metrics.h"

#include <QString>

namespace puzzlebox {
namespace {

std::string twoDigits(Millis number) {
    return (number < 10 ? "0" : "") + std::to_string(number);
}

} // namespace

std::string clockTime(Millis time) {
    const Millis seconds = time / 1000;
    const Millis minutes = seconds / 60;
    const std::string lead = minutes < 60
                                 ? std::to_string(minutes)
                                 : std::to_string(minutes / 60) + ':' + twoDigits(minutes % 60);
    return lead + ':' + twoDigits(seconds % 60);
}

std::string preciseTime(Millis time) {
    const std::string whole = time < 60'000 ? std::to_string(time / 1000) : clockTime(time);
    return whole + '.' + twoDigits(time % 1000 / 10);
}

std::string decimal(double value, int places) {
    return toUtf8(QString::number(value, 'f', places));
}

std::string formatValue(Unit unit, double value) {
    if (!hasValue(value)) {
        return "–";
    }
    switch (unit) {
    case Unit::Time:
        return preciseTime(std::llround(value));
    case Unit::Share:
        return decimal(100 * value, 0) + '%';
    case Unit::Rate:
        return decimal(value, 2);
    case Unit::Count:
        break;
    }
    return decimal(value, value == std::floor(value) ? 0 : 1);
}

} // namespace puzzlebox
