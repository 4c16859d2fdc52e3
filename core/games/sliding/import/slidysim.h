#pragma once

#include "core/games/sliding/board/board.h"
#include "core/model/importer.h"

/// Replay links of slidysim. A link holds its solves, so nothing is fetched.
namespace puzzlebox::sliding {

/// The links among any other words, damaged or not.
std::vector<std::string_view> slidysimLinksIn(std::string_view line);

/// Each solve of a link, oldest first. All have gone through the rules.
Result<std::vector<ForeignGame>> readSlidysimLink(std::string_view link);

/// A short link. `times` has one for each move, and is left out if it is only `estimated`.
std::string slidysimLink(const Board& start, std::span<const Slide> solution,
                         std::span<const Millis> times, bool estimated);

} // namespace puzzlebox::sliding
