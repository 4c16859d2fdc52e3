#include "core/formats/item_reader.h"

#include "core/formats/json.h"
#include "core/formats/text.h"
#include "core/formats/text_file.h"

#include <QRegularExpression>
#include <QStringConverter>

#include <algorithm>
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

/// No board is wider, so a longer line of numbers is a whole board.
constexpr std::size_t mostGridColumns = 10;

/// The cells of a line that is a row of a grid: numbers, and "x" or "_" for an empty cell, perhaps
/// in brackets. Any other line has none.
std::vector<std::string> cellsIn(const QByteArray& line) {
    const std::string plain = halfWidth(line.constData());
    if (plain.find_first_not_of("0123456789xX_[](),; \t\r\n") != std::string::npos) {
        return {};
    }
    std::vector<std::string> cells;
    for (const std::string_view cell : split(plain, "[](),; \t\r\n")) {
        if (cells.size() > mostGridColumns) {
            break;
        }
        cells.emplace_back(cell);
    }
    return cells;
}

/// A line such as "4" or "4x4", which may come before the rows of a grid, gives their number.
std::optional<std::size_t> sideIn(const std::vector<std::string>& cells) {
    const auto sides = cells.size() == 1 ? split(cells[0], "xX") : std::vector<std::string_view>();
    const std::size_t side = sides.empty() || sides.front() != sides.back()
                                 ? 0
                                 : parseNumber<std::size_t>(sides[0]).value_or(0);
    return side >= 2 && side <= mostGridColumns ? std::optional(side) : std::nullopt;
}

/// Nine single digits may be a whole 3×3 board, or one row of a wider one.
bool mayBeWhole(const std::vector<std::string>& cells) {
    return cells.size() == 9 &&
           std::ranges::all_of(cells, [](const std::string& cell) { return cell.size() == 1; });
}

/// Follows the lines of a grid, to tell where it ends.
class GridShape {
public:
    explicit GridShape(const std::vector<std::string>& first)
        : side_(sideIn(first)),
          firstColumns_(first.size()),
          columns_(first.size()),
          whole_(mayBeWhole(first)) {}

    /// Whether a line belongs to it, in which case it is counted.
    bool takes(const std::vector<std::string>& cells) {
        const bool alone =
            lines_ == 1 && ((whole_ && (mayBeWhole(cells) || cells.size() != columns_)) ||
                            (side_ && cells.size() == 1));
        // Under a line with a width and a height, a number after the rows is a score.
        const bool nextSize = sideIn(cells) && lines_ > 1 && (firstColumns_ != 2 || columns_ == 2);
        const bool tooLong = cells.size() > mostGridColumns && (!side_ || lines_ != 1);
        if (cells.empty() || alone || nextSize || (tooLong && columns_ < mostGridColumns)) {
            return false;
        }
        ++lines_;
        columns_ = cells.size();
        return true;
    }

    bool isComplete() const { return side_ && (lines_ > *side_ || columns_ > mostGridColumns); }
    bool endsAtBlankLine() const {
        return (lines_ == 1 && whole_) || (!side_ && lines_ >= firstColumns_);
    }

private:
    std::optional<std::size_t> side_;
    std::size_t firstColumns_;
    std::size_t columns_;
    bool whole_;
    std::size_t lines_ = 1;
};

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

Result<InputItem> ItemReader::bracketsStartingWith(QByteArray text) {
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
    if (!text.contains('{')) {
        return InputItem{firstLine, std::nullopt, text.trimmed().constData()};
    }
    TRY_LET(value, json::parse(text, firstLine));
    if (!value.isObject()) {
        return std::unexpected(json::atLine(
            firstLine, PHRASE("input", "Expected one JSON object a line, but found a list.")));
    }
    return InputItem{firstLine, value.toObject(), {}};
}

Result<std::string> ItemReader::gridStartingWith(QByteArray text) {
    const qint64 firstLine = line_;
    for (GridShape grid(cellsIn(text)); !grid.isComplete();) {
        TRY_LET(more, lineAfter(firstLine, mostGridLines));
        const bool blank = QString::fromUtf8(more).trimmed().isEmpty();
        if (more.isEmpty() || (blank ? grid.endsAtBlankLine() : !grid.takes(cellsIn(more)))) {
            unread_ = more;
            break;
        }
        text += more;
        TRY(checkSize(text.size(), firstLine));
    }
    return text.trimmed().constData();
}

Result<std::optional<InputItem>> ItemReader::next() {
    for (const qint64 gapLine = line_ + 1;;) {
        TRY_LET(line, lineAfter(gapLine));
        if (line.isEmpty()) {
            return std::nullopt;
        }
        const QString content = unfenced(QString::fromUtf8(line));
        const qint64 firstLine = line_;
        const std::vector<std::string> cells = cellsIn(line);
        const bool row = cells.size() > 1 && cells.size() <= mostGridColumns;
        if ((row || sideIn(cells)) && line.count('[') <= 1 && bracketsOpened(line) == 0) {
            TRY_LET(grid, gridStartingWith(line));
            return InputItem{firstLine, std::nullopt, grid};
        }
        if (content.startsWith(u'{') || content.startsWith(u'[')) {
            TRY_LET(item, bracketsStartingWith(content.toUtf8() + '\n'));
            return item;
        }
        if (!content.isEmpty()) {
            return InputItem{firstLine, std::nullopt, toUtf8(content)};
        }
    }
}

} // namespace puzzlebox
