#pragma once

#include "ui/games/maze/maze_view_model.h"

namespace puzzlebox::ui::maze {

/// Where a cell is, and all that is drawn in it.
Message squareWords(const MazeViewModel& model, Cell cell);
/// The token, the goal, and where each move would land.
Message boardWords(const MazeViewModel& model);
Message jumpWords(const MazeViewModel& model, int from);

} // namespace puzzlebox::ui::maze
