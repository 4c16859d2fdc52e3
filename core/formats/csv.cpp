#include "core/formats/csv.h"

#include "core/base/message.h"

#include <QRegularExpression>

namespace puzzlebox {

void CsvRow::addText(QString text) {
    static const QRegularExpression formula(R"(^\s*[-=+@－＝＋＠])");
    // Up to six numbers, with at most one word among them: 007, 1e5, Dec 25, 1 2/3 0.
    static const QRegularExpression numberOrDate(
        R"(^(?=\D*+(?:\d++\D*+){1,6}$)[^a-zA-Z]*+[a-zA-Z]*+[^a-zA-Z]*+$)");
    static const QRegularExpression needsQuotes(R"([",;\t\r\n])");

    if (text.contains(formula)) {
        text.prepend(u'\'');
    } else if (text.contains(numberOrDate)) {
        // Unlike an apostrophe, a tab is not shown, and our own readers skip it when it is pasted.
        text.append(u'\t');
    }
    if (text.contains(needsQuotes)) {
        text = u'"' + text.replace(u'"', "\"\"") + u'"';
    }
    cells_.append(text.toUtf8());
}

} // namespace puzzlebox
