#pragma once

#include "core/base/result.h"
#include "core/games/twenty48/engine/network.h"

#include <QByteArray>

namespace puzzlebox::twenty48 {

/// A signature, then under qCompress the low byte of every weight and the high byte of every
/// weight. Apart they compress better.
QByteArray encodeWeights(const Network& network);
Result<Network> decodeWeights(QByteArrayView file);

} // namespace puzzlebox::twenty48
