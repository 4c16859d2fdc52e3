#pragma once

#include <QByteArrayList>
#include <QString>

namespace puzzlebox {

/// One line of RFC 4180 CSV that a spreadsheet shows as it was meant.
class CsvRow {
public:
    /// Excel spills a longer cell into the rows below.
    static constexpr qsizetype longestCell = 32'000;

    /// Stays text, even if it looks like a formula, a number or a date.
    void addText(QString text);
    /// A number or a date for the spreadsheet to read, or nothing.
    void addValue(const QByteArray& value) { cells_.append(value); }

    QByteArray line() const { return cells_.join(',') + "\r\n"; }

private:
    QByteArrayList cells_;
};

} // namespace puzzlebox
