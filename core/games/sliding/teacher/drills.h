#pragma once

#include "core/games/sliding/coach/method.h"
#include "core/games/sliding/rules/rules.h"
#include "core/games/sliding/solver/shortest_ways.h"

namespace puzzlebox::sliding {

inline constexpr int longestDrill = 20;

/// Empty for a position that is too far from the objective to be a drill.
std::optional<ShortestWays> drillWays(const Objective& objective, const Board& board,
                                      Budget& budget);

/// The position before a move that left every shortest way to the end of the phase. Where that end
/// was too far off, the drill asks only for the tiles that the player placed next.
std::optional<Sliding::Puzzle> drillIn(const Attempt& attempt, const PlayedPhase& played,
                                       const Solver& solver, Budget& budget);

} // namespace puzzlebox::sliding
