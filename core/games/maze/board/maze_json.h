#pragma once

#include "core/base/result.h"
#include "core/games/maze/board/maze.h"

#include <QJsonObject>

/// The puzzle format of docs/maze.md.
namespace puzzlebox::maze {

QJsonObject mazeJson(const Maze& maze);
/// An error names the key, and the place in it.
Result<Maze> readMaze(const QJsonObject& object);

} // namespace puzzlebox::maze
