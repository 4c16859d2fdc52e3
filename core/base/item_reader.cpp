#include "core/base/item_reader.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/text_file.h"

namespace puzzlebox {
namespace {

/// How many more brackets a line opens than it closes. No JSON string spans lines.
int bracketsOpened(const QByteArray& line) {
    int opened = 0;
    bool quoted = false;
    for (qsizetype at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (quoted) {
            at += letter == '\\' ? 1 : 0;
            quoted = letter != '"';
        } else {
            quoted = letter == '"';
            opened += (letter == '{' || letter == '[') - (letter == '}' || letter == ']');
        }
    }
    return opened;
}

/// How many numbers a line has, if it has nothing else.
std::size_t gridColumns(const QByteArray& line) {
    const std::string plain = halfWidth(line.constData());
    const bool numeric = plain.find_first_not_of("0123456789, \t\r\n") == std::string::npos;
    return numeric ? split(plain, ", \t\r\n").size() : 0;
}

} // namespace

Result<> ItemReader::checkSize(qint64 bytes, int line) {
    if (bytes > largestItem) {
        return std::unexpected(
            json::atLine(line, {PHRASE("input", "One item is larger than the limit of %1 MB."),
                                largestItem >> 20}));
    }
    return {};
}

Result<QJsonObject> InputItem::requireObject() const {
    if (!object) {
        return failure(PHRASE("input", "Expected a JSON object, but found “%1”."), excerpt(text));
    }
    return *object;
}

Result<QByteArray> ItemReader::nextLine() {
    if (unread_) {
        return *std::exchange(unread_, std::nullopt);
    }
    QByteArray line;
    while (!line.endsWith('\n') && line.size() <= largestItem) {
        const QByteArray piece = device_->readLine(1 << 16);
        if (piece.isEmpty()) {
            break;
        }
        line += piece;
    }
    TRY(checkSize(line.size(), line_ + 1));
    // UTF-16 has zero bytes, and old Mac text has no line feeds: neither reads line by line.
    const bool wide = line.contains('\0') || line.startsWith("\xFF\xFE");
    if (device_ != &decoded_ && line_ == 0 && (wide || line.trimmed().contains('\r'))) {
        TRY_LET(text, readText(*device_, largestTextFile, line));
        decoded_.setData(text.replace("\r\n", "\n").replace('\r', '\n'));
        decoded_.open(QIODevice::ReadOnly);
        device_ = &decoded_;
        return nextLine();
    }
    ++line_;
    const Result<QByteArray> text = decodeText(line);
    return text ? text : std::unexpected(json::atLine(line_, text.error()));
}

Result<QJsonObject> ItemReader::objectStartingWith(QByteArray text) {
    const int firstLine = line_;
    for (int open = bracketsOpened(text); open > 0;) {
        TRY_LET(more, nextLine());
        if (more.isEmpty()) {
            break;
        }
        open += bracketsOpened(more);
        text += more;
        TRY(checkSize(text.size(), firstLine));
    }
    TRY_LET(value, json::parse(text, firstLine));
    if (!value.isObject()) {
        return std::unexpected(json::atLine(
            firstLine, PHRASE("input", "Expected one JSON object a line, but found a list.")));
    }
    return value.toObject();
}

Result<std::string> ItemReader::gridStartingWith(QByteArray text) {
    const int firstLine = line_;
    const std::size_t columns = gridColumns(text);
    for (std::size_t rows = 1;;) {
        TRY_LET(more, nextLine());
        const bool blank = QString::fromUtf8(more).trimmed().isEmpty();
        if (more.isEmpty() || (blank ? rows >= columns : gridColumns(more) == 0)) {
            unread_ = more;
            return text.trimmed().constData();
        }
        rows += blank ? 0 : 1;
        text += more;
        TRY(checkSize(text.size(), firstLine));
    }
}

Result<std::optional<InputItem>> ItemReader::next() {
    while (true) {
        TRY_LET(line, nextLine());
        if (line.isEmpty()) {
            return std::nullopt;
        }
        const QString content = QString::fromUtf8(line).trimmed();
        const int firstLine = line_;
        if (content.startsWith(u'{') || content.startsWith(u'[')) {
            TRY_LET(object, objectStartingWith(content.toUtf8() + '\n'));
            return InputItem{firstLine, object, {}};
        }
        if (gridColumns(line) > 1) {
            TRY_LET(grid, gridStartingWith(line));
            return InputItem{firstLine, std::nullopt, grid};
        }
        if (!content.isEmpty()) {
            return InputItem{firstLine, std::nullopt, toUtf8(content)};
        }
    }
}

} // namespace puzzlebox
