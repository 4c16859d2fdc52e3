#pragma once

#include "core/base/result.h"

#include <QIODevice>
#include <QJsonObject>

#include <functional>

namespace puzzlebox::json {

inline constexpr qint64 largestEntry = qint64{32} << 20;
inline constexpr int mostFields = 1000;

/// Takes an entry, with the document's other fields so far, which are null in a bare list.
using EntryHandler = std::function<Result<>(const QJsonValue& entry, const QJsonObject* fields)>;

/// Reads a document of any size, one entry of its long list at a time. That list is the document
/// itself or its field `listKey`, and is empty in the result. Top-level keys are in lower case.
Result<QJsonValue> streamList(QIODevice& device, const QString& listKey,
                              const EntryHandler& handle);

} // namespace puzzlebox::json
