#pragma once

#include "ui/board/game_ui.h"
#include "ui/games/maze/camera.h"
#include "ui/games/maze/maze_view_model.h"

/// The cards beside the board. Their buttons run the view's commands.
namespace puzzlebox::ui::maze {

/// The clock and the moves.
QWidget* makeStatusCard(const MazeViewModel& model);
QWidget* makeToolsCard(MazeViewModel& model, GameView& view, Services& services);
/// Hidden while the board shows the whole of a small maze.
QWidget* makeOverviewCard(const MazeViewModel& model, Camera& camera, GameView& view,
                          Services& services);
/// Only the symbols that the maze has.
QWidget* makeLegendCard(const MazeViewModel& model);

} // namespace puzzlebox::ui::maze
