#include "core/games/sliding/import/inflate.h"

#include <Qt>

#include <zlib.h>

namespace puzzlebox::sliding {

std::expected<QByteArray, InflateFault> inflated(QByteArrayView stream, qsizetype largest) {
    // One byte more tells a stream that is too large from one that is cut short.
    QByteArray plain(largest + 1, Qt::Uninitialized);
    auto size = static_cast<uLongf>(plain.size());
    const int status = uncompress(reinterpret_cast<Bytef*>(plain.data()), &size,
                                  reinterpret_cast<const Bytef*>(stream.data()),
                                  static_cast<uLong>(stream.size()));
    if (std::cmp_greater(size, largest)) {
        return std::unexpected(InflateFault::TooLarge);
    }
    if (status != Z_OK) {
        return std::unexpected(InflateFault::Damaged);
    }
    return plain.left(static_cast<qsizetype>(size));
}

} // namespace puzzlebox::sliding
