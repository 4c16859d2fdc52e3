#pragma once

#include "core/games/sliding/board/area.h"

namespace puzzlebox::sliding {

/// Solves one edge of a board as a beginner does: each tile in turn by its shortest way, and the
/// last two together. The board must be able to lose that edge.
std::vector<Slide> edgeTileByTile(const Board& board, Edge edge);

/// Solves a whole solvable board that way. It never fails, and takes no search to speak of.
std::vector<Slide> solveTileByTile(Board board);

} // namespace puzzlebox::sliding
