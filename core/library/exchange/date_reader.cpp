#include "core/library/exchange/date_reader.h"

namespace puzzlebox {

void DateReader::observe(const WrittenDate& date) {
    if (const std::optional<DateOrder> order = date.provenOrder()) {
        witnesses_.try_emplace(*order, date.text());
    }
}

Result<Date> DateReader::read(const WrittenDate& date) const {
    // Dates in both orders come from a browser whose language was changed, and prove nothing.
    if (date.isAmbiguous() && witnesses_.size() == 1) {
        const auto& [order, witness] = *witnesses_.begin();
        if (chosen_ && chosen_ != order) {
            return failure(
                PHRASE("import",
                       "The date “%1” does not have its day and month in the chosen order."),
                witness);
        }
        return date.instant(order);
    }
    if (date.isAmbiguous() && !chosen_ && !date.isDotted()) {
        return failure(ambiguousDatesPhrase, date.text());
    }
    return date.instant(chosen_.value_or(DateOrder::DayFirst));
}

} // namespace puzzlebox
