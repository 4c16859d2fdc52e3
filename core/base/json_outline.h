#pragma once

#include "core/base/result.h"

#include <QByteArrayView>
#include <QJsonValue>

#include <map>
#include <vector>

/// Cuts a large document into its parts without parsing them. A parsed document takes many times
/// the memory of its text, so a long list is parsed one entry at a time.
namespace puzzlebox::json {

/// The text of one value, which must outlive this, and the line on which it starts.
struct Excerpt {
    QByteArrayView text;
    int line = 1;

    bool isList() const { return text.startsWith('['); }
    bool isObject() const { return text.startsWith('{'); }

    Result<QJsonValue> value() const;
    /// Of a list.
    Result<std::vector<Excerpt>> entries() const;
    /// Of an object.
    Result<std::map<QString, Excerpt>> fields() const;
};

/// Without the space around it.
Excerpt wholeDocument(QByteArrayView utf8);

/// A document as a browser's console shows a string: in quotes, with or without escapes. Any other
/// text is returned as it is.
QByteArray unquoted(QByteArray utf8);

} // namespace puzzlebox::json
