#include "core/model/input_checks.h"

#include "core/formats/json.h"
#include "core/model/record.h"

#include <limits>

namespace puzzlebox {

Result<> checkNotationLength(std::string_view text) {
    if (std::ssize(text) > json::longestText && toQString(text).size() > json::longestText) {
        return failure(PHRASE("input", "“%1” is too long: the limit is %2 characters."),
                       excerpt(text), json::longestText);
    }
    return {};
}

Result<> checkMoveCount(std::size_t count) {
    if (count > Record::mostEvents) {
        return failure(PHRASE("record", "There are too many moves: the limit is %1."),
                       Record::mostEvents);
    }
    return {};
}

Result<> checkItem(const GameInfo& info, const InputItem& item) {
    if (!item.object) {
        if (item.text.starts_with("//") || item.text.starts_with('#') ||
            item.text.starts_with("```")) {
            return failure(
                PHRASE("input",
                       "“%1” is a comment or a code fence, not a puzzle: remove such lines."),
                excerpt(item.text));
        }
        return checkNotationLength(item.text);
    }
    const json::Fields fields(*item.object);
    TRY_LET(version, fields.integer("rules_version", 1, std::numeric_limits<int>::max(), 1));
    if (version > info.rulesVersion) {
        return failure(
            PHRASE(
                "record",
                "This puzzle is from a newer Puzzlebox: its rules are version %1, and this one knows up to version %2."),
            version, info.rulesVersion);
    }
    return {};
}

} // namespace puzzlebox
