#include "core/games/twenty48/engine/weights_file.h"

#include <QtEndian>

namespace puzzlebox::twenty48 {
namespace {

constexpr QByteArrayView weightsSignature = "Puzzlebox 2048 weights 2\n";
constexpr qsizetype planeSize = tuples::weightCount;

/// Empty if it is damaged. qCompress starts with the size, which is checked before it is trusted.
QByteArray inflatedPlanes(QByteArrayView compressed) {
    if (compressed.size() <= 4 || qFromBigEndian<quint32>(compressed.data()) != 2 * planeSize) {
        return {};
    }
    return qUncompress(reinterpret_cast<const uchar*>(compressed.data()), compressed.size());
}

} // namespace

QByteArray encodeWeights(const Network& network) {
    QByteArray planes(2 * planeSize, Qt::Uninitialized);
    char* const low = planes.data();
    char* const high = low + planeSize;
    for (qsizetype index = 0; index < planeSize; ++index) {
        low[index] = static_cast<char>(network.weights[index]);
        high[index] = static_cast<char>(network.weights[index] >> 8);
    }
    return weightsSignature.toByteArray() + qCompress(planes);
}

Result<Network> decodeWeights(QByteArrayView file) {
    if (!file.startsWith(weightsSignature)) {
        return failure(PHRASE("2048", "This is not a file of 2048 weights."));
    }
    const QByteArray planes = inflatedPlanes(file.sliced(weightsSignature.size()));
    if (planes.size() != 2 * planeSize) {
        return failure(PHRASE("2048", "The file of 2048 weights is damaged."));
    }
    const auto* const low = reinterpret_cast<const uchar*>(planes.constData());
    const uchar* const high = low + planeSize;
    Network network;
    for (qsizetype index = 0; index < planeSize; ++index) {
        network.weights[index] = static_cast<std::int16_t>(low[index] | high[index] << 8U);
    }
    return network;
}

} // namespace puzzlebox::twenty48
