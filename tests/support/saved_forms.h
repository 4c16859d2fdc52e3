#pragma once

#include <QByteArray>
#include <QJsonDocument>
#include <QString>

#include <map>

namespace puzzlebox::testing {

/// Words for a document that goes through `savedForms`.
inline const QString chineseWords = QStringLiteral("练习乗");

/// A document as editors and shells save it, by the name of each form.
std::map<QByteArray, QByteArray> savedForms(const QJsonDocument& document);

/// With every key, at any depth, in capitals.
QJsonValue withCapitalKeys(const QJsonValue& value);

} // namespace puzzlebox::testing
