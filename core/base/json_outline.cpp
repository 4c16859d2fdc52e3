#include "core/base/json_outline.h"

#include "core/base/item_reader.h"
#include "core/base/json.h"
#include "core/base/text_file.h"

#include <algorithm>

namespace puzzlebox::json {
namespace {

constexpr qint64 pieceSize = 1 << 16;
/// Qt's own limit.
constexpr std::size_t deepestNesting = 1024;

constexpr bool isMargin(char letter) {
    return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}

std::unexpected<Message> malformed(qint64 line, QJsonParseError::ParseError error) {
    return std::unexpected(atLine(line, whyInvalid(error)));
}

/// Finds what stands between a container's own commas and colons. It holds the lists in an
/// object's fields to the limits too, so that they are refused before the rest has been read.
class Cutter {
public:
    explicit Cutter(const Excerpt& container)
        : container_(container),
          marks_(container.isObject() ? ":," : ","),
          entryDepth_(container.isObject() ? 2 : 1),
          line_(container.line),
          entry_(container) {}

    Result<std::vector<Excerpt>> parts() &&;

private:
    Result<> scan(QByteArrayView piece, qint64 offset);
    /// Returns where the string's closing quote is, or else the end of the piece or the line.
    qsizetype endOfString(QByteArrayView piece, qsizetype at);
    /// A bracket, a comma or a colon.
    Result<> takeMark(char letter, qint64 offset);
    Result<> endPart(char letter);
    void extendPart(char letter, qint64 offset);

    Excerpt container_;
    /// The separators, which must take turns.
    std::string_view marks_;
    std::size_t entryDepth_;
    qint64 line_;
    std::vector<Excerpt> parts_;
    Excerpt part_;
    /// Only its offset and line are kept up.
    Excerpt entry_;
    int entryCount_ = 1;
    std::string closers_;
    bool quoted_ = false;
    bool escaped_ = false;
    bool closed_ = false;
};

Result<std::vector<Excerpt>> Cutter::parts() && {
    const qint64 end = container_.offset + container_.size;
    for (qint64 offset = container_.offset; offset < end; offset += pieceSize) {
        const Excerpt rest{container_.device, offset, end - offset};
        const QByteArray piece = rest.firstBytes(pieceSize);
        TRY(scan(piece, offset));
        TRY(ItemReader::checkSize(offset - entry_.offset, entry_.line, largestEntry));
    }
    if (!closed_) {
        return malformed(line_, QJsonParseError::UnterminatedObject);
    }
    return std::move(parts_);
}

Result<> Cutter::scan(QByteArrayView piece, qint64 offset) {
    for (qsizetype at = 0; at < piece.size(); ++at) {
        if (quoted_) {
            at = endOfString(piece, at);
            if (at < piece.size() && piece[at] != '"') {
                return malformed(line_, QJsonParseError::UnterminatedString);
            }
            quoted_ = at == piece.size();
            extendPart('"', offset + at);
        } else if (const char letter = piece[at]; isMargin(letter)) {
            line_ += letter == '\n' ? 1 : 0;
        } else if (closed_) {
            return malformed(line_, QJsonParseError::GarbageAtEnd);
        } else if (letter == ',' && closers_.size() > entryDepth_) {
            continue;
        } else if (letter == ',' || letter == ':' || letter == '[' || letter == ']' ||
                   letter == '{' || letter == '}') {
            TRY(takeMark(letter, offset + at));
        } else {
            quoted_ = letter == '"';
            extendPart(letter, offset + at);
        }
    }
    return {};
}

qsizetype Cutter::endOfString(QByteArrayView piece, qsizetype at) {
    for (at += std::exchange(escaped_, false) ? 1 : 0; at < piece.size(); ++at) {
        if (piece[at] == '"' || piece[at] == '\n') {
            return at;
        }
        at += piece[at] == '\\' ? 1 : 0;
    }
    escaped_ = at > piece.size();
    return piece.size();
}

Result<> Cutter::takeMark(char letter, qint64 offset) {
    const std::size_t depth = closers_.size();
    if (letter == '{' || letter == '[') {
        if (depth == deepestNesting) {
            return malformed(line_, QJsonParseError::DeepNesting);
        }
        closers_.push_back(letter == '{' ? '}' : ']');
        entryCount_ = closers_.size() == entryDepth_ ? 1 : entryCount_;
    } else if (letter == '}' || letter == ']') {
        if (!closers_.ends_with(letter)) {
            return malformed(line_, QJsonParseError::UnterminatedObject);
        }
        closers_.pop_back();
        closed_ = closers_.empty();
    } else if (letter == ',' && depth == entryDepth_ && ++entryCount_ > mostEntries) {
        return std::unexpected(
            atLine(line_, {PHRASE("input", "A list has more entries than the limit of %1."),
                           mostEntries}));
    }
    if (depth <= entryDepth_) {
        entry_.offset = offset;
        entry_.line = line_;
    }
    if (depth == 1 && closers_.size() <= 1) {
        return endPart(letter);
    }
    if (depth > 0) {
        extendPart(letter, offset);
    }
    return {};
}

Result<> Cutter::endPart(char letter) {
    if (part_.size == 0) {
        return closed_ && parts_.empty()
                   ? Result<>()
                   : malformed(line_, closed_ ? QJsonParseError::MissingObject
                                              : QJsonParseError::IllegalValue);
    }
    if (marks_[parts_.size() % marks_.size()] != (closed_ ? ',' : letter)) {
        return malformed(line_, QJsonParseError::MissingValueSeparator);
    }
    if (container_.isObject() && std::ssize(parts_) / 2 == mostFields) {
        return std::unexpected(atLine(
            line_, {PHRASE("input", "The file has more keys than the limit of %1."), mostFields}));
    }
    parts_.push_back(std::exchange(part_, {}));
    return {};
}

void Cutter::extendPart(char letter, qint64 offset) {
    if (part_.size == 0) {
        part_ = {.device = container_.device, .offset = offset, .line = line_, .first = letter};
    }
    part_.size = offset + 1 - part_.offset;
}

} // namespace

QByteArray Excerpt::firstBytes(qint64 most) const {
    return device->seek(offset) ? device->read(std::min(size, most)) : QByteArray();
}

Result<QJsonValue> Excerpt::value() const {
    TRY(ItemReader::checkSize(size, line, largestEntry));
    // Qt parses only containers, so any value is read as a list's one entry.
    TRY_LET(list, parse(QByteArray("[").append(firstBytes(size)).append(']'), line));
    return list[0];
}

Result<std::vector<Excerpt>> Excerpt::entries() const {
    return Cutter(*this).parts();
}

Result<std::map<QString, Excerpt>> Excerpt::fields() const {
    constexpr qint64 longestKey = 1024;
    TRY_LET(parts, Cutter(*this).parts());
    std::map<QString, Excerpt> found;
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        if (parts[index].first != '"' || parts[index].size > longestKey) {
            return malformed(parts[index].line, QJsonParseError::IllegalValue);
        }
        TRY_LET(key, parts[index].value());
        if (!found.emplace(key.toString().toLower(), parts[index + 1]).second) {
            return std::unexpected(
                atLine(parts[index].line,
                       {PHRASE("input", "“%1” appears twice."), excerpt(toUtf8(key.toString()))}));
        }
    }
    return found;
}

Excerpt wholeDocument(QIODevice& device) {
    Excerpt document{&device, 0, device.size()};
    const auto skip = [&](qint64 count) {
        document.offset += count;
        document.size -= count;
    };
    skip(document.firstBytes(utf8Mark.size()) == utf8Mark ? utf8Mark.size() : 0);
    for (QByteArray piece;
         document.offset <= largestEntry && !(piece = document.firstBytes(pieceSize)).isEmpty();) {
        const auto content = std::ranges::find_if_not(std::as_const(piece), isMargin);
        document.line += std::count(piece.cbegin(), content, '\n');
        skip(content - piece.cbegin());
        if (content != piece.cend()) {
            document.first = *content;
            break;
        }
    }
    return document;
}

} // namespace puzzlebox::json
