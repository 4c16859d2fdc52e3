#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/board/area.h"

namespace puzzlebox::sliding {

/// Sends every tile to its half of the board, by following the most promising positions at each
/// move. Empty if that takes more than `longest` moves, or if the budget ends first.
std::optional<std::vector<Slide>> separationByBeam(const Board& board, Edge edge, int longest,
                                                   Budget& budget);

} // namespace puzzlebox::sliding
