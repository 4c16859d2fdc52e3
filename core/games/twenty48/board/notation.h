#pragma once

#include "core/base/result.h"
#include "core/games/twenty48/board/board.h"

#include <span>
#include <string>

namespace puzzlebox::twenty48 {

/// "2 2 4 4/0 0 0 0/0 0 0 0/0 0 0 0"
std::string boardText(const Board& board);
/// Rows may also be lines, and tiles may be parted by commas.
Result<Board> parseBoard(std::string_view text);

/// "L L U R"
std::string directionsText(std::span<const Direction> moves);
/// With spaces or without, in either case.
Result<std::vector<Direction>> parseDirections(std::string_view text);

} // namespace puzzlebox::twenty48
