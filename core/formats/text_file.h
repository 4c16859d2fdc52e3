#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QString>

class QIODevice;
class QSaveFile;

namespace puzzlebox {

/// For text that is held whole. Decoding takes up to six times as much memory.
inline constexpr qint64 largestTextFile = qint64{128} << 20;

inline constexpr QByteArrayView utf8Mark = "\xEF\xBB\xBF";

inline constexpr Phrase emptyFilePhrase = PHRASE("import", "The file is empty.");
inline constexpr Phrase inputTooLargePhrase =
    PHRASE("input", "The input is larger than the limit of %1 MB.");

/// Converts UTF-8, or the encoding that a byte order mark names, to UTF-8 without a mark.
Result<QByteArray> decodeText(const QByteArray& bytes);

/// The rest of a device, decoded together with the bytes that were read from it before.
Result<QByteArray> readText(QIODevice& device, qint64 largest = largestTextFile,
                            QByteArray bytes = {});
Result<QByteArray> readTextFile(const QString& path, qint64 largest = largestTextFile);

/// Why `path` cannot be read, in our words: the system's are not in the player's language.
Message whyUnreadable(const QString& path);

/// Replaces a file in one step, or leaves it as it was.
Result<> saveFile(const QString& path, const QByteArray& bytes);
/// The two halves of `saveFile`, for a file that is written in pieces.
Result<> beginSaving(QSaveFile& file);
Result<> finishSaving(QSaveFile& file);
std::unexpected<Message> unwritable(const QString& path, Phrase cause);

} // namespace puzzlebox
