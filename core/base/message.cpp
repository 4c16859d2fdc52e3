#include "core/base/message.h"

#include <QCoreApplication>
#include <QString>

namespace puzzlebox {
namespace {

/// One pass, unlike chained QString::arg, so a "%2" inside an argument stays as it is.
QString substituted(const QString& pattern, const QStringList& values) {
    QString result;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const bool marker = pattern[at] == u'%' && at + 1 < pattern.size();
        const int number = marker ? pattern[at + 1].digitValue() : -1;
        if (number >= 1 && number <= values.size()) {
            result += values[number - 1];
            ++at;
        } else {
            result += pattern[at];
        }
    }
    return result;
}

} // namespace

Message::Message(const QString& text) : literal_(toUtf8(text)) {}

Message Message::joined(const std::vector<Message>& parts, std::string_view separator) {
    Message list;
    for (const Message& part : parts) {
        if (!part.isEmpty()) {
            list.arguments_.push_back(part);
            list.literal_ = separator;
        }
    }
    return list;
}

Message Message::inBothLanguages(const QString& english, const QString& chinese) {
    //: Not a text: it picks the English (%1) or the Chinese (%2) of two.
    return {PHRASE("language", "%1"), english, chinese};
}

QString Message::text() const {
    QStringList values;
    for (const Message& argument : arguments_) {
        values.append(argument.text());
    }
    if (*phrase_.source == '\0') {
        return values.isEmpty() ? toQString(literal_) : values.join(toQString(literal_));
    }
    const int count = phrase_.plural && !values.isEmpty() ? values.takeFirst().toInt() : -1;
    return substituted(QCoreApplication::translate(phrase_.context, phrase_.source, nullptr, count),
                       values);
}

QString shortened(const QString& text, int longest) {
    if (text.size() <= longest) {
        return text;
    }
    return text.left(longest - (text[longest].isLowSurrogate() ? 1 : 0)) + u'…';
}

std::string excerpt(std::string_view utf8) {
    constexpr int longest = 40;
    return toUtf8(shortened(toQString(utf8.substr(0, 4 * longest + 4)), longest));
}

QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

std::string toUtf8(const QString& text) {
    const QByteArray bytes = text.toUtf8();
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace puzzlebox
