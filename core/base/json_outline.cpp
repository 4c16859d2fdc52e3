#include "core/base/json_outline.h"

#include "core/base/item_reader.h"
#include "core/base/json.h"

#include <array>
#include <optional>

namespace puzzlebox::json {
namespace {

Excerpt withoutMargins(QByteArrayView text, int line) {
    const QByteArrayView content = text.trimmed();
    const qsizetype margin = content.isEmpty() ? 0 : content.data() - text.data();
    return {content, line + static_cast<int>(text.first(margin).count('\n'))};
}

std::unexpected<Message> malformed(int line, QJsonParseError::ParseError error) {
    return std::unexpected(atLine(line, whyInvalid(error)));
}

/// The position of the quote that closes the string opened at `at`, or the end of the text.
qsizetype endOfString(QByteArrayView text, qsizetype at) {
    for (++at; at < text.size() && text[at] != '"' && text[at] != '\n'; ++at) {
        at += text[at] == '\\' ? 1 : 0;
    }
    return at;
}

/// What stands between a container's own commas and colons, which must take turns as in `marks`.
Result<std::vector<Excerpt>> partsOf(const Excerpt& container, std::string_view marks) {
    const QByteArrayView text = container.text;
    std::vector<Excerpt> parts;
    QByteArray closers;
    qsizetype start = 1;
    int startLine = container.line;
    int line = container.line;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text[at];
        const bool closes = letter == '}' || letter == ']';
        if (letter == '"') {
            at = endOfString(text, at);
            if (at >= text.size() || text[at] != '"') {
                break;
            }
        } else if (letter == '{' || letter == '[') {
            closers.append(letter == '{' ? '}' : ']');
        } else if (closes && !closers.endsWith(letter)) {
            break;
        } else if (closers.size() == 1 && (closes || letter == ',' || letter == ':')) {
            const Excerpt part = withoutMargins(text.sliced(start, at - start), startLine);
            if (!closes || !parts.empty() || !part.text.isEmpty()) {
                if (part.text.isEmpty()) {
                    return malformed(line, QJsonParseError::IllegalValue);
                }
                if (marks[parts.size() % marks.size()] != (closes ? ',' : letter)) {
                    return malformed(line, QJsonParseError::MissingValueSeparator);
                }
                parts.push_back(part);
            }
            if (closes) {
                if (at + 1 < text.size()) {
                    return malformed(withoutMargins(text.sliced(at + 1), line).line,
                                     QJsonParseError::GarbageAtEnd);
                }
                return parts;
            }
            start = at + 1;
            startLine = line;
        } else if (closes) {
            closers.chop(1);
        }
        line += letter == '\n' ? 1 : 0;
    }
    return malformed(line, QJsonParseError::UnterminatedObject);
}

std::optional<QByteArrayView> withinQuotes(QByteArrayView text) {
    constexpr std::array<std::pair<QByteArrayView, QByteArrayView>, 5> quotes{
        {{"\"", "\""}, {"'", "'"}, {"`", "`"}, {"“", "”"}, {"‘", "’"}}};
    text = text.trimmed();
    for (const auto& [open, close] : quotes) {
        if (text.startsWith(open) && text.sliced(open.size()).endsWith(close)) {
            return text.sliced(open.size()).chopped(close.size());
        }
    }
    return std::nullopt;
}

QByteArray unescaped(QByteArrayView text) {
    QByteArray plain;
    plain.reserve(text.size());
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char next = text[at] == '\\' && at + 1 < text.size() ? text[at + 1] : '\0';
        // Other escapes, such as \u4e0b, stand inside the document's own strings, and mean the
        // same there.
        const std::size_t escape = std::string_view("\"'\\nrt").find(next);
        plain.append(escape == std::string_view::npos ? text[at] : "\"'\\\n\r\t"[escape]);
        at += escape == std::string_view::npos ? 0 : 1;
    }
    return plain;
}

} // namespace

Result<QJsonValue> Excerpt::value() const {
    TRY(ItemReader::checkSize(text.size(), line));
    // Qt parses only containers, so any value is read as a list's one entry.
    TRY_LET(list, parse(QByteArray("[").append(text).append(']'), line));
    return list[0];
}

Result<std::vector<Excerpt>> Excerpt::entries() const {
    return partsOf(*this, ",");
}

Result<std::map<QString, Excerpt>> Excerpt::fields() const {
    TRY_LET(parts, partsOf(*this, ":,"));
    std::map<QString, Excerpt> found;
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        TRY_LET(key, parts[index].value());
        if (!key.isString()) {
            return malformed(parts[index].line, QJsonParseError::IllegalValue);
        }
        if (!found.emplace(key.toString(), parts[index + 1]).second) {
            return std::unexpected(
                atLine(parts[index].line,
                       {PHRASE("input", "“%1” appears twice."), excerpt(toUtf8(key.toString()))}));
        }
    }
    return found;
}

Excerpt wholeDocument(QByteArrayView utf8) {
    return withoutMargins(utf8, 1);
}

QByteArray unquoted(QByteArray utf8) {
    std::optional<QByteArrayView> inner = withinQuotes(utf8);
    if (!inner) {
        return utf8;
    }
    // An editor or a spreadsheet may have added quotes of its own to the console's.
    while (const std::optional<QByteArrayView> further = withinQuotes(*inner)) {
        inner = further;
    }
    const qsizetype firstQuote = inner->indexOf('"');
    const bool escaped = firstQuote > 0 && inner->at(firstQuote - 1) == '\\';
    return escaped ? unescaped(*inner) : inner->toByteArray();
}

} // namespace puzzlebox::json
