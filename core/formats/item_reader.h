#pragma once

#include "core/base/result.h"

#include <QBuffer>
#include <QJsonObject>

#include <optional>
#include <string>

namespace puzzlebox {

/// One puzzle or position of the input.
struct InputItem {
    qint64 line = 0;
    /// Empty where the line is not JSON but a game's own notation, which is then in `text`.
    std::optional<QJsonObject> object;
    std::string text;

    /// Fails for a bare line.
    Result<QJsonObject> requireObject() const;
};

/// Trimmed, and without the lines of backquotes that a chat puts around a block of code.
QString unfenced(QString text);

/// Reads JSON objects, one a line or pretty-printed, and bare lines. An item is returned as soon
/// as its last line has arrived, so a program can hold a conversation over a pipe. Lines of nothing
/// but numbers are the rows of one grid, which a blank line ends once it is as high as it is wide.
/// They may be in brackets, and under a line with their number. A grid, like nested lists of
/// numbers, is one item of text.
class ItemReader {
public:
    static constexpr qint64 largestItem = qint64{16} << 20;
    /// Of one item, and of the gap before it.
    static constexpr int mostLines = 1'000'000;

    static Result<> checkSize(qint64 bytes, qint64 line, qint64 largest = largestItem);

    explicit ItemReader(QIODevice& device) : device_(&device) {}

    /// Empty at the end of the input.
    Result<std::optional<InputItem>> next();

private:
    Result<QByteArray> nextLine();
    /// The next line, unless too many have gone by since `firstLine`.
    Result<QByteArray> lineAfter(qint64 firstLine, int most = mostLines);
    /// An object, or lists of numbers.
    Result<InputItem> bracketsStartingWith(QByteArray text);
    Result<std::string> gridStartingWith(QByteArray text);

    QIODevice* device_;
    /// Holds input that had to be decoded whole.
    QBuffer decoded_;
    /// The line that ended a grid.
    std::optional<QByteArray> unread_;
    qint64 line_ = 0;
};

} // namespace puzzlebox
