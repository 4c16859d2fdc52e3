#pragma once

#include "core/base/result.h"
#include "core/games/sliding/board/board.h"

namespace puzzlebox::sliding {

/// The error for moves that make sense both ways. Either prefix, put before them, settles it.
inline constexpr Phrase solutionOrScramblePhrase = PHRASE(
    "sliding",
    "These moves could be a solution or a scramble. Put “solution:” or “scramble:” before them.");
inline constexpr std::string_view solutionPrefix = "solution:";
inline constexpr std::string_view scramblePrefix = "scramble:";

/// A state as people type it and as other programs write it, or moves that stand for one.
/// docs/sliding-solver.md lists the forms.
Result<Board> parseTypedState(std::string_view text);

/// Fails, and names the size, for one that cannot be played here.
Result<> checkBoardSize(int width, int height);

/// The board that `solution` solves. Without a size, it is as large as the blank's path.
Result<Board> boardSolvedBy(std::span<const Slide> solution);
Result<Board> boardSolvedBy(std::span<const Slide> solution, int width, int height);

} // namespace puzzlebox::sliding
