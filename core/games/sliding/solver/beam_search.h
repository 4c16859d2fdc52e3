#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/board/area.h"

#include <optional>

namespace puzzlebox::sliding {

/// Solves one edge of a board while bringing the other tiles closer to home, by following the
/// most promising positions at each move. Empty if that takes more than `longest` moves,
/// or if the budget ends first. It heeds only the tiles of the first `lines` rows or columns.
std::optional<std::vector<Slide>> edgeByBeam(const Board& board, Edge edge, int longest,
                                             Budget& budget, int lines = Board::longestSide);

} // namespace puzzlebox::sliding
