#pragma once

#include "core/formats/written_date.h"
#include "core/model/record.h"

#include <map>

namespace puzzlebox {

/// The phrase of the error for dates that could be read either way round: ask the player, and plan
/// again with the answer.
inline constexpr Phrase ambiguousDatesPhrase = PHRASE(
    "import", "The dates in this file, such as “%1”, could have the day or the month first.");

/// Settles the order of day and month from all the dates of a file.
class DateReader {
public:
    explicit DateReader(std::optional<DateOrder> chosen) : chosen_(chosen) {}

    void observe(const WrittenDate& date);
    Result<Date> read(const WrittenDate& date) const;

private:
    std::optional<DateOrder> chosen_;
    std::map<DateOrder, QString> witnesses_;
};

} // namespace puzzlebox
