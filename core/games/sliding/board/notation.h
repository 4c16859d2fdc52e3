#pragma once

#include "core/base/result.h"
#include "core/games/sliding/board/board.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// The speed solvers' notation: states as "1 2 3/4 5 6/7 8 0", moves as "R2DL3".
namespace puzzlebox::sliding {

std::string stateText(const Board& board);

/// Takes rows split by "/" or line breaks, and tiles split by spaces or commas, in full-width
/// characters too. Tells a malformed state from an unsolvable one.
Result<Board> parseState(std::string_view text);

std::string slidesText(std::span<const Slide> moves);

/// Takes either letter case, and spaces anywhere between moves.
Result<std::vector<Slide>> parseSlides(std::string_view text);

} // namespace puzzlebox::sliding
