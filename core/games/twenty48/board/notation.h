#pragma once

#include "core/base/result.h"
#include "core/games/twenty48/board/board.h"

#include <span>
#include <string>

namespace puzzlebox::twenty48 {

/// "2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0"
std::string boardText(const Board& board);
/// Also reads the boards of other programs: rows as lines or in brackets, sixteen tiles in a row,
/// sixteen hexadecimal exponents, and a save of GNOME 2048.
Result<Board> parseBoard(std::string_view text);

/// "L L U R"
std::string directionsText(std::span<const Direction> moves);
/// With spaces or without, in either case.
Result<std::vector<Direction>> parseDirections(std::string_view text);

} // namespace puzzlebox::twenty48
