#include "core/formats/item_reader.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <array>

namespace puzzlebox {
namespace {

constexpr int mostGridLines = 1000;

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
    return numeric ? split(plain, spacesAndCommas).size() : 0;
}

/// QByteArray::replace takes quadratic time to shorten a text in many places.
QByteArray withLineFeeds(QByteArray text) {
    char* const letters = text.data();
    qsizetype kept = 0;
    for (qsizetype at = 0; at < text.size(); ++at) {
        if (letters[at] != '\r' || letters[at + 1] != '\n') {
            letters[kept++] = letters[at] == '\r' ? '\n' : letters[at];
        }
    }
    text.truncate(kept);
    return text;
}

} // namespace

QString unfenced(QString text) {
    static const QRegularExpression fence(R"(\A```[a-z]*\h*(\R|\z)|\R\h*+```\z)",
                                          QRegularExpression::CaseInsensitiveOption);
    text = text.trimmed();
    return text.startsWith("```") ? text.remove(fence).trimmed() : text;
}

Result<> ItemReader::checkSize(qint64 bytes, qint64 line, qint64 largest) {
    if (bytes > largest) {
        return std::unexpected(json::atLine(
            line, {PHRASE("input", "One item is larger than the limit of %1 MB."), largest >> 20}));
    }
    return {};
}

Result<QJsonObject> InputItem::requireObject() const {
    if (!object) {
        return failure(json::notAnObjectPhrase, excerpt(text));
    }
    return *object;
}

Result<QByteArray> ItemReader::nextLine() {
    if (unread_) {
        return *std::exchange(unread_, std::nullopt);
    }
    QByteArray line;
    std::array<char, 4096> piece;
    while (!line.endsWith('\n') && line.size() <= largestItem) {
        const qint64 count = device_->readLine(piece.data(), piece.size());
        if (count <= 0) {
            break;
        }
        line.append(piece.data(), count);
    }
    TRY(checkSize(line.size(), line_ + 1));
    // Neither UTF-16 nor old Mac text, which has no line feeds, can be read line by line.
    const bool wide = QStringConverter::encodingForData(line).value_or(QStringConverter::Utf8) !=
                      QStringConverter::Utf8;
    if (device_ != &decoded_ && line_ == 0 && (wide || line.trimmed().contains('\r'))) {
        TRY_LET(text, readText(*device_, largestTextFile, line));
        decoded_.setData(withLineFeeds(std::move(text)));
        decoded_.open(QIODevice::ReadOnly);
        device_ = &decoded_;
        return nextLine();
    }
    ++line_;
    const Result<QByteArray> text = decodeText(line);
    return text ? text : std::unexpected(json::atLine(line_, text.error()));
}

Result<QByteArray> ItemReader::lineAfter(qint64 firstLine, int most) {
    if (line_ - firstLine >= most) {
        return std::unexpected(json::atLine(
            firstLine, {PHRASE("input", "No item ends within the limit of %1 lines."), most}));
    }
    return nextLine();
}

Result<QJsonObject> ItemReader::objectStartingWith(QByteArray text) {
    const qint64 firstLine = line_;
    for (int open = bracketsOpened(text); open > 0;) {
        TRY_LET(more, lineAfter(firstLine));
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
    const qint64 firstLine = line_;
    const std::size_t columns = gridColumns(text);
    for (std::size_t rows = 1;;) {
        TRY_LET(more, lineAfter(firstLine, mostGridLines));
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
    for (const qint64 gapLine = line_ + 1;;) {
        TRY_LET(line, lineAfter(gapLine));
        if (line.isEmpty()) {
            return std::nullopt;
        }
        const QString content = unfenced(QString::fromUtf8(line));
        const qint64 firstLine = line_;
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
