#pragma once

#include "core/games/minecube/field/knowledge.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::minecube {

/// The benchmark of the odds: 120 positions from simulated games on the presets and on 10×10×10
/// maps, twelve of them picked for being hard. Playing the games takes some seconds.
std::vector<Knowledge> samplePositions(std::uint64_t seed);

} // namespace puzzlebox::minecube
