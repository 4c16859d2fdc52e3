#include "core/formats/json.h"

#include "core/formats/text.h"
#include "core/formats/text_file.h"

#include <QJsonDocument>

#include <algorithm>
#include <cmath>

namespace puzzlebox::json {
namespace {

std::unexpected<Message> wrong(const QJsonValue& value, std::string_view name, Message expected) {
    if (value.isUndefined()) {
        return failure(PHRASE("input", "“%1” is missing."), name);
    }
    return std::unexpected(std::move(expected));
}

/// QJsonParseError words itself in English unless Qt's own translations are installed.
Phrase causeOf(QJsonParseError::ParseError error) {
    switch (error) {
    case QJsonParseError::UnterminatedObject:
    case QJsonParseError::UnterminatedArray:
    case QJsonParseError::UnterminatedString:
    case QJsonParseError::TerminationByNumber:
        return PHRASE("input", "a bracket, quote or comma is missing");
    case QJsonParseError::MissingNameSeparator:
    case QJsonParseError::MissingValueSeparator:
        return PHRASE("input", "a colon or comma is missing");
    case QJsonParseError::MissingObject:
        return PHRASE("input", "no value follows a comma or colon");
    case QJsonParseError::GarbageAtEnd:
        return PHRASE("input", "more text follows its end");
    case QJsonParseError::DeepNesting:
        return PHRASE("input", "it is too deeply nested, past the limit of 1,024 levels");
    case QJsonParseError::IllegalUTF8String:
        return PHRASE("input", "its text is not in UTF-8");
    default:
        return PHRASE("input", "a value is malformed");
    }
}

/// Every value but the outermost follows a comma or an opening bracket.
qsizetype countValues(QByteArrayView text) {
    qsizetype count = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        quoted = quoted != (letter == '"');
        at += quoted && letter == '\\' ? 1 : 0;
        count += !quoted && (letter == ',' || letter == '[' || letter == '{') ? 1 : 0;
    }
    return count;
}

} // namespace

Result<std::int64_t> wholeNumber(const QJsonValue& value, std::string_view name, std::int64_t low,
                                 std::int64_t high) {
    const double number = value.toDouble();
    if (!value.isDouble() || number != std::floor(number) || number < low || number > high) {
        return wrong(
            value, name,
            {PHRASE("input", "“%1” must be a whole number from %2 to %3."), name, low, high});
    }
    return static_cast<std::int64_t>(number);
}

Result<int> integer(const QJsonValue& value, std::string_view name, int low, int high) {
    TRY_LET(number, wholeNumber(value, name, low, high));
    return static_cast<int>(number);
}

Result<QJsonArray> list(const QJsonValue& value, std::string_view name, qsizetype longest) {
    if (!value.isArray()) {
        return wrong(value, name, {PHRASE("input", "“%1” must be a list."), name});
    }
    QJsonArray items = value.toArray();
    if (items.size() > longest) {
        return failure(PHRASE("input", "“%1” has too many entries: the limit is %2."), name,
                       longest);
    }
    return items;
}

QJsonValue Fields::operator[](std::string_view key) const {
    const QLatin1StringView name(std::to_address(key.begin()), std::ssize(key));
    auto field = object_.constFind(name);
    if (field == object_.constEnd()) {
        // An optional "Lives" would otherwise be passed over without a word.
        field = object_.constBegin();
        while (field != object_.constEnd() && field.key().compare(name, Qt::CaseInsensitive) != 0) {
            ++field;
        }
    }
    return field == object_.constEnd() ? QJsonValue(QJsonValue::Undefined) : QJsonValue(*field);
}

bool Fields::has(std::string_view key) const {
    const QJsonValue value = (*this)[key];
    return !value.isUndefined() && !value.isNull();
}

Result<int> Fields::integer(std::string_view key, int low, int high,
                            std::optional<int> fallback) const {
    if (fallback && !has(key)) {
        return *fallback;
    }
    return json::integer((*this)[key], key, low, high);
}

Result<bool> Fields::flag(std::string_view key, bool fallback) const {
    if (has(key) && !(*this)[key].isBool()) {
        return failure(PHRASE("input", "“%1” must be true or false."), key);
    }
    return (*this)[key].toBool(fallback);
}

Result<std::string> Fields::text(std::string_view key,
                                 std::optional<std::string_view> fallback) const {
    if (fallback && !has(key)) {
        return std::string(*fallback);
    }
    const QJsonValue value = (*this)[key];
    if (!value.isString()) {
        return wrong(value, key, {PHRASE("input", "“%1” must be text."), key});
    }
    const QString content = value.toString();
    if (content.size() > longestText) {
        return failure(PHRASE("input", "“%1” is too long: the limit is %2 characters."), key,
                       longestText);
    }
    return toUtf8(content);
}

Result<int> Fields::oneOf(std::string_view key, std::span<const std::string_view> words) const {
    TRY_LET(word, text(key));
    const auto found = std::ranges::find(words, lowerCase(trimmed(word)));
    if (found == words.end()) {
        return failure(PHRASE("input", "“%1” cannot be “%2”: use one of %3."), key, excerpt(word),
                       join({words.begin(), words.end()}, ", "));
    }
    return static_cast<int>(found - words.begin());
}

Result<QJsonObject> Fields::object(std::string_view key) const {
    const QJsonValue value = (*this)[key];
    if (!value.isObject()) {
        return wrong(value, key, {PHRASE("input", "“%1” must be a JSON object."), key});
    }
    return value.toObject();
}

Result<QJsonValue> parse(const QByteArray& utf8, qint64 firstLine) {
    if (utf8.size() > mostValues && countValues(utf8) > mostValues) {
        return std::unexpected(atLine(firstLine, {tooManyValuesPhrase, mostValues}));
    }
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        const qsizetype end = std::min<qsizetype>(error.offset, utf8.size() - 1);
        const qint64 line = firstLine + utf8.left(end).count('\n');
        return std::unexpected(atLine(line, whyInvalid(error.error)));
    }
    return document.isArray() ? QJsonValue(document.array()) : QJsonValue(document.object());
}

Message whyInvalid(QJsonParseError::ParseError error) {
    return {PHRASE("input", "This is not valid JSON: %1."), causeOf(error)};
}

Result<QJsonObject> readObjectFile(const QString& path) {
    TRY_LET(text, readTextFile(path, qint64{1} << 20));
    const QByteArray content = text.trimmed();
    if (content.isEmpty()) {
        return failure(emptyFilePhrase);
    }
    if (!content.startsWith('{')) {
        return failure(notAnObjectPhrase,
                       excerpt(content.left(200).split('\n').front().trimmed().constData()));
    }
    TRY_LET(value, parse(text));
    return value.toObject();
}

QByteArray compact(const QJsonObject& object) {
    return QJsonDocument(object).toJson(QJsonDocument::Compact);
}

Message atLine(qint64 line, const Message& cause) {
    return {PHRASE("input", "Line %1: %2"), line, cause};
}

} // namespace puzzlebox::json
