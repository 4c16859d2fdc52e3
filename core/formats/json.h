#pragma once

#include "core/base/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QJsonParseError>

#include <optional>
#include <span>
#include <string>
#include <string_view>

/// Readers that refuse what QJsonValue would silently convert. `name` is quoted in the error.
namespace puzzlebox::json {

inline constexpr Phrase notAnObjectPhrase =
    PHRASE("input", "Expected a JSON object, but found “%1”.");

inline constexpr Phrase tooManyValuesPhrase =
    PHRASE("input", "One item has more values than the limit of %1.");

/// In one parsed document, where a value may take 50 times the memory of its text.
inline constexpr int mostValues = 2'000'000;
/// The characters of a field, or of moves or a puzzle in a game's own notation.
inline constexpr int longestText = 1'000'000;

Result<std::int64_t> wholeNumber(const QJsonValue& value, std::string_view name, std::int64_t low,
                                 std::int64_t high);
Result<int> integer(const QJsonValue& value, std::string_view name, int low, int high);
Result<QJsonArray> list(const QJsonValue& value, std::string_view name, qsizetype longest);

/// The fields of one object, whose keys may be in either letter case. A field with a fallback may
/// be missing or null.
class Fields {
public:
    explicit Fields(QJsonObject object) : object_(std::move(object)) {}

    QJsonValue operator[](std::string_view key) const;
    bool has(std::string_view key) const;

    Result<int> integer(std::string_view key, int low, int high,
                        std::optional<int> fallback = {}) const;
    Result<bool> flag(std::string_view key, bool fallback = false) const;
    Result<std::string> text(std::string_view key,
                             std::optional<std::string_view> fallback = {}) const;
    /// The index of the word that the field holds, in either letter case.
    Result<int> oneOf(std::string_view key, std::span<const std::string_view> words) const;
    Result<QJsonObject> object(std::string_view key) const;

private:
    QJsonObject object_;
};

/// An object or a list. An error names its line, counted from `firstLine`.
Result<QJsonValue> parse(const QByteArray& utf8, qint64 firstLine = 1);
/// A small file that holds one object.
Result<QJsonObject> readObjectFile(const QString& path);
Message whyInvalid(QJsonParseError::ParseError error);
QByteArray compact(const QJsonObject& object);

/// `cause`, with the line of input on which it was met.
Message atLine(qint64 line, const Message& cause);

} // namespace puzzlebox::json
