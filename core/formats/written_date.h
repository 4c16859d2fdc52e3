#pragma once

#include "core/base/names.h"
#include "core/base/result.h"

#include <QDateTime>

#include <optional>
#include <string>

namespace puzzlebox {

enum class DateOrder { DayFirst, MonthFirst };
inline constexpr Names<DateOrder, 2> dateOrderNames{{"dmy", "mdy"}};

/// A date and time as some locale writes it, which may leave open whether 5/6 is in May or June.
class WrittenDate {
public:
    static Result<WrittenDate> parse(const QString& text);

    const QString& text() const { return text_; }
    bool isAmbiguous() const { return dayFirst_ != monthFirst_; }
    /// What it proves about the dates written beside it, as 25/12/2026 does.
    std::optional<DateOrder> provenOrder() const { return proven_; }
    /// Every locale that writes 5.6.2026, with full stops, puts the day first.
    bool isDotted() const { return dotted_; }

    /// Milliseconds since 1970 UTC. Without a zone of its own, it is in this machine's. The order
    /// matters only if it is ambiguous.
    std::int64_t instant(DateOrder order) const;
    /// The same for every spelling of it, in either order and in any zone of this machine.
    std::string signature() const;

private:
    WrittenDate() = default;

    QString text_;
    QDate dayFirst_;
    QDate monthFirst_;
    QTime time_;
    std::optional<int> secondsFromUtc_;
    std::optional<DateOrder> proven_;
    bool dotted_ = false;
};

} // namespace puzzlebox
