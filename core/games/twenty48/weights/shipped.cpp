#include "core/games/twenty48/weights/shipped.h"

#include "core/games/twenty48/engine/weights_file.h"

#include <QResource>

// The macro cannot stand in a namespace.
static void registerWeights() {
    Q_INIT_RESOURCE(weights);
}

namespace puzzlebox::twenty48 {

QByteArray shippedWeights() {
    registerWeights();
    return QResource(":/weights/2048.bin").uncompressedData();
}

const Network& shippedNetwork() {
    static const Network network = decodeWeights(shippedWeights()).value();
    return network;
}

} // namespace puzzlebox::twenty48
