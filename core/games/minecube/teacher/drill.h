#pragma once

#include "core/coaching/teacher.h"
#include "core/games/minecube/rules/rules.h"

namespace puzzlebox::minecube {

/// "Find the safe cell", from a position in which the player entered `played` without a proof.
/// Empty if no cell was safe there by a short proof, or if the exit could simply be walked to.
std::optional<DrillPuzzle> drillAt(const Puzzle& puzzle, const State& state, Cell played,
                                   Budget& budget);

/// It accepts every new cell that is provably safe. Fails for a puzzle that is no such drill.
Result<std::unique_ptr<Examiner>> drillExaminer(const Puzzle& puzzle, Budget& budget);

} // namespace puzzlebox::minecube
