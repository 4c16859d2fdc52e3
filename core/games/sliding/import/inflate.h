#pragma once

#include <QByteArray>

#include <expected>

namespace puzzlebox::sliding {

enum class InflateFault { Damaged, TooLarge };

/// Unpacks a zlib stream (RFC 1950 and 1951) of at most `largest` bytes. qUncompress cannot be told
/// to stop, and one byte can stand for a thousand.
std::expected<QByteArray, InflateFault> inflated(QByteArrayView stream, qsizetype largest);

} // namespace puzzlebox::sliding
