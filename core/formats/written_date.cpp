#include "core/formats/written_date.h"

#include <QCalendar>
#include <QRegularExpression>
#include <QTimeZone>

#include <algorithm>

namespace puzzlebox {
namespace {

/// Lower case, with ASCII digits and spaces, and without the marks of right-to-left text.
QString plainDate(const QString& text) {
    QString plain;
    for (const QChar letter : text.normalized(QString::NormalizationForm_KC).toLower()) {
        if (letter.isDigit()) {
            plain += QChar(u'0' + letter.digitValue());
        } else if (letter.category() != QChar::Other_Format) {
            plain += letter;
        }
    }
    return plain.simplified();
}

/// Removes a zone such as "Z" or "GMT+0800" from behind the time, and returns its offset.
std::optional<int> takeZone(QString& plain) {
    static const QRegularExpression zone(
        R"(:\d\d(?:[.,]\d+)?\K ?(?:(?:gmt|utc)?([+-])(\d\d?):?(\d\d)?|z|gmt|utc)(?: \(.*\))?$)");
    const QRegularExpressionMatch match = zone.match(plain);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const int seconds = 3600 * match.captured(2).toInt() + 60 * match.captured(3).toInt();
    const bool behind = match.captured(1) == "-";
    plain.truncate(match.capturedStart());
    return behind ? -seconds : seconds;
}

/// Removes the time of day, which some locales write first, and returns it.
QTime takeTime(QString& plain) {
    static const QRegularExpression withColons(R"((?<!\d)(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)");
    static const QRegularExpression atTheEnd(
        R"((?<![\d.])(\d\d?)(?:\.| ?h |[时時点시] ?)(\d\d?)(?:(?:\.| ?min |[分분] ?)(\d\d?))?(?=\D*$))");
    static const QRegularExpression morning(
        R"((?<![a-z])(?:a\.? ?m|sa|pg|öö)(?![a-z])|上午|凌晨|清晨|早上|午前|오전|π\.? ?μ|ص)");
    static const QRegularExpression afternoon(
        R"((?<![a-z])(?:p\.? ?m|ch|ptg|ös)(?![a-z])|下午|中午|傍晚|晚上|午後|오후|μ\.? ?μ|م)");

    const QRegularExpressionMatch match =
        (plain.contains(u':') ? withColons : atTheEnd).match(plain);
    if (!match.hasMatch()) {
        return {};
    }
    int hour = match.captured(1).toInt();
    if (hour < 12 && plain.contains(afternoon)) {
        hour += 12;
    } else if (hour == 24 || (hour == 12 && plain.contains(morning))) {
        // Some browsers write the hour after midnight as 24, on the day that has just begun.
        hour = 0;
    }
    const QTime time(hour, match.captured(2).toInt(), match.captured(3).toInt());
    plain.replace(match.capturedStart(), match.capturedLength(), u' ');
    return time;
}

QDate dayOf(int year, int month, int day, bool persian) {
    constexpr int buddhistEra = 543;
    const QDate date = persian && year < 1600
                           ? QDate(year, month, day, QCalendar(QCalendar::System::Jalali))
                           : QDate(year > 2500 ? year - buddhistEra : year, month, day);
    return date.year() >= 1971 && date.year() < 2200 ? date : QDate();
}

/// From 1, or 0 if no English month is named.
int namedMonth(const QString& plain) {
    static const QString names = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec";
    static const QRegularExpression pattern("(?<![a-z])(?:" + names + ')');
    const QRegularExpressionMatch match = pattern.match(plain);
    return match.hasMatch() ? static_cast<int>(names.indexOf(match.captured()) / 4 + 1) : 0;
}

} // namespace

Result<WrittenDate> WrittenDate::parse(const QString& text) {
    static const QRegularExpression nonDigits(R"(\D+)");
    static const QRegularExpression dotted(R"(\d\. ?\d\d?\. ?\d{4})");
    static const QRegularExpression persianDigit("[۰-۹]");
    constexpr qsizetype longest = 100;

    WrittenDate date;
    date.text_ = text;
    QString plain = text.size() <= longest ? plainDate(text) : QString();
    date.secondsFromUtc_ = takeZone(plain);
    date.time_ = takeTime(plain);
    date.dotted_ = plain.contains(dotted);

    std::vector<int> numbers;
    for (const QString& digits : plain.split(nonDigits, Qt::SkipEmptyParts)) {
        numbers.push_back(digits.toInt());
    }
    const bool persian = text.contains(persianDigit);
    if (const int month = namedMonth(plain); month > 0 && numbers.size() == 2) {
        date.dayFirst_ = date.monthFirst_ =
            dayOf(std::ranges::max(numbers), month, std::ranges::min(numbers), persian);
    } else if (numbers.size() == 3 && numbers[0] > 31) {
        date.dayFirst_ = date.monthFirst_ = dayOf(numbers[0], numbers[1], numbers[2], persian);
    } else if (numbers.size() == 3) {
        date.dayFirst_ = dayOf(numbers[2], numbers[1], numbers[0], persian);
        date.monthFirst_ = dayOf(numbers[2], numbers[0], numbers[1], persian);
        if (!date.monthFirst_.isValid()) {
            date.monthFirst_ = date.dayFirst_;
            date.proven_ = DateOrder::DayFirst;
        } else if (!date.dayFirst_.isValid()) {
            date.dayFirst_ = date.monthFirst_;
            date.proven_ = DateOrder::MonthFirst;
        }
    }
    if (!date.dayFirst_.isValid() || !date.time_.isValid()) {
        return failure(
            PHRASE("input", "“%1” is not a date with a time, such as 2026/12/25 13:52:25."),
            excerpt(toUtf8(text)));
    }
    return date;
}

std::int64_t WrittenDate::instant(DateOrder order) const {
    const QDate day = order == DateOrder::DayFirst ? dayFirst_ : monthFirst_;
    if (secondsFromUtc_) {
        return QDateTime(day, time_, QTimeZone::utc())
            .addSecs(-*secondsFromUtc_)
            .toMSecsSinceEpoch();
    }
    const QDateTime local(day, time_);
    // A time that was written in another zone may fall in the hour that daylight saving skips here.
    return local.isValid() ? local.toMSecsSinceEpoch()
                           : day.startOfDay().toMSecsSinceEpoch() + time_.msecsSinceStartOfDay();
}

std::string WrittenDate::signature() const {
    const int day = dayFirst_.day();
    const int month = dayFirst_.month();
    return std::to_string(dayFirst_.year()) + ' ' + std::to_string(std::min(day, month)) + ' ' +
           std::to_string(std::max(day, month)) + ' ' +
           std::to_string(time_.msecsSinceStartOfDay());
}

} // namespace puzzlebox
