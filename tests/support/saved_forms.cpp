#include "tests/support/saved_forms.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringEncoder>

namespace puzzlebox::testing {

std::map<QByteArray, QByteArray> savedForms(const QJsonDocument& document) {
    using enum QStringConverter::Encoding;
    const QByteArray pretty = document.toJson();
    const std::map<QByteArray, QByteArray> layouts{
        {"one line", document.toJson(QJsonDocument::Compact)},
        {"pretty", pretty},
        {"CR", QByteArray(pretty).replace('\n', '\r')},
        {"CRLF and blank lines", "\r\n \r\n" + QByteArray(pretty).replace('\n', "\r\n\r\n")},
        {"blank first line and tabs", '\n' + QByteArray(pretty).replace("    ", "\t")}};
    std::map<QByteArray, QByteArray> forms;
    for (const auto& [layout, utf8] : layouts) {
        const QString text = QString::fromUtf8(utf8);
        for (const auto encoding : {Utf8, Utf16LE, Utf16BE, Utf32LE}) {
            const QByteArray name = layout + ", " + QStringConverter::nameForEncoding(encoding);
            forms[name + " with a mark"] =
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text);
            if (encoding == Utf8) {
                forms[name] = QStringEncoder(encoding)(text);
            }
        }
    }
    return forms;
}

QJsonValue withCapitalKeys(const QJsonValue& value) {
    if (value.isArray()) {
        QJsonArray list;
        for (const QJsonValue entry : value.toArray()) {
            list.append(withCapitalKeys(entry));
        }
        return list;
    }
    QJsonObject object;
    for (const QString& key : value.toObject().keys()) {
        object[key.toUpper()] = withCapitalKeys(value[key]);
    }
    return value.isObject() ? object : value;
}

} // namespace puzzlebox::testing
