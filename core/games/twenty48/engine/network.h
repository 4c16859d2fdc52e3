#pragma once

#include "core/games/twenty48/engine/tuples.h"

namespace puzzlebox::twenty48 {

/// An n-tuple network as it is played with.
struct Network {
    static constexpr int pointsPerUnit = 8;

    std::vector<std::int16_t> weights = std::vector<std::int16_t>(tuples::weightCount);

    /// The points still to come, for a board after a move and before the spawn.
    int value(Bitboard afterstate) const {
        const std::int16_t* const table = weights.data();
        return pointsPerUnit *
               tuples::sum(afterstate, [table](std::size_t index) -> int { return table[index]; });
    }

    bool operator==(const Network&) const = default;
};

} // namespace puzzlebox::twenty48
