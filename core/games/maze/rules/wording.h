#pragma once

#include "core/base/message.h"
#include "core/games/maze/board/move.h"
#include "core/games/maze/board/solver.h"

/// How hints, the board and the booklet name things.
namespace puzzlebox::maze {

/// A letter for the board's column, and the number of its row where there are several: "C2".
std::string boardLabel(const Shape& shape, int board);
Message layerWords(int layer);
/// "board C2, layer 1"
Message boardWords(const Shape& shape, int board);
/// Where a link lands, in the few letters that fit beside its symbol: "C2", or "L2" for a layer.
Message linkLabel(const Shape& shape, Cell from, Way way);
/// "row 3, column 5 of board C2, layer 1". Players count from 1.
Message cellWords(const Shape& shape, Cell cell);
/// "Jump right"
Phrase moveWords(Move move);
/// "Take the link right, to row 3, column 5 of board C2". The move must exist.
Message landingWords(const Maze& maze, Cell from, Move move);
Phrase solutionsWords(Solutions solutions);

} // namespace puzzlebox::maze
