#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/solver/pattern_table.h"

#include <optional>

namespace puzzlebox::sliding {

/// A shortest solution, by IDA* over `tables`, which must divide the board's tiles among them.
/// Empty if the budget ends first. The board must be solvable.
std::optional<std::vector<Slide>> shortestSolution(std::span<const PatternTable> tables,
                                                   const Board& board, Budget& budget);

/// One round of that search: some solution of at most `length` moves. Empty if there is none, or
/// if the budget ends first.
std::optional<std::vector<Slide>> solutionWithin(std::span<const PatternTable> tables,
                                                 const Board& board, int length, Budget& budget);

} // namespace puzzlebox::sliding
