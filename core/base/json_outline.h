#pragma once

#include "core/base/result.h"

#include <QIODevice>
#include <QJsonValue>

#include <map>
#include <vector>

/// Cuts a large document into its parts without parsing them or holding its text, so that a long
/// list can be read one entry at a time.
namespace puzzlebox::json {

/// Of a list, whether it is the document or one of its fields.
inline constexpr qint64 largestEntry = qint64{32} << 20;
inline constexpr int mostEntries = 1'000'000;
inline constexpr int mostFields = 1000;

/// Where one value stands in a device of UTF-8, which must outlive this.
struct Excerpt {
    QIODevice* device = nullptr;
    qint64 offset = 0;
    qint64 size = 0;
    qint64 line = 1;
    char first = '\0';

    bool isList() const { return first == '['; }
    bool isObject() const { return first == '{'; }

    QByteArray firstBytes(qint64 most) const;
    Result<QJsonValue> value() const;
    /// Of a list.
    Result<std::vector<Excerpt>> entries() const;
    /// Of an object, by their keys in lower case.
    Result<std::map<QString, Excerpt>> fields() const;
};

/// Without the space before it.
Excerpt wholeDocument(QIODevice& device);

} // namespace puzzlebox::json
