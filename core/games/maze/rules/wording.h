#pragma once

#include "core/base/message.h"
#include "core/games/maze/board/move.h"
#include "core/games/maze/board/solver.h"

/// How hints, the board and the booklet name things.
namespace puzzlebox::maze {

/// A letter for the board's column, and the number of its row where there are several: "C2".
std::string boardLabel(const Shape& shape, int board);
Message layerWords(int layer);
/// "row 3, column 5 of board C2, layer 1". Players count from 1.
Message cellWords(const Shape& shape, Cell cell);
/// "Jump right"
Phrase moveWords(Move move);
Phrase solutionsWords(Solutions solutions);

} // namespace puzzlebox::maze
