#pragma once

#include "core/formats/text_file.h"

#include <QIODevice>

#include <memory>

/// Gets at the JSON in a file, however it was saved.
namespace puzzlebox::json {

inline constexpr qint64 largestDocument = qint64{64} << 30;

/// A file of up to `largestDecoded` bytes may have any byte order mark, and in quotes. A larger one
/// is read where it lies, and so must be plain UTF-8.
Result<std::unique_ptr<QIODevice>> openDocument(const QString& path,
                                                qint64 largestDecoded = largestTextFile);

std::unique_ptr<QIODevice> documentIn(QByteArray utf8);
/// Whether an object or a list comes next, in UTF-8.
bool startsWithContainer(QIODevice& device);

/// A document as a browser's console shows a string: in quotes, with or without escapes. Any other
/// text is returned as it is.
QByteArray unquoted(QByteArray utf8);

} // namespace puzzlebox::json
