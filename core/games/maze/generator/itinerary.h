#pragma once

#include "core/base/rng.h"
#include "core/games/maze/board/move.h"

namespace puzzlebox::maze {

/// The solution's stay on one board.
struct Leg {
    int board = 0;
    /// The link or portal to the next leg. The last one has none.
    std::optional<Move> exit;
};

/// A tour from the first board to the last that visits every board, and takes `portals` portals.
std::vector<Leg> planItinerary(const Shape& shape, int portals, Rng& rng);

} // namespace puzzlebox::maze
