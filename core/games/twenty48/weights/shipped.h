#pragma once

#include "core/games/twenty48/engine/network.h"

#include <QByteArray>

namespace puzzlebox::twenty48 {

/// resources/weights/2048.bin, which is built into the program.
QByteArray shippedWeights();
/// Unpacked on first use, by whichever thread comes first.
const Network& shippedNetwork();

} // namespace puzzlebox::twenty48
