#pragma once

#include "core/coaching/advice.h"
#include "core/games/sliding/board/objective.h"

namespace puzzlebox::sliding {

/// "Finish row 2", without a full stop.
Message objectiveWords(const Objective& objective, const Board& start);
/// `evidence` has the tiles that must move and `area` their places, in the same order; `cleared`
/// has those that must end where they are. In a split, `area` is the whole first half.
Highlight objectiveMarks(const Objective& objective, const Board& board);

/// What the first moves of `way`, which must have some, are for.
Nudge nextStep(const Objective& objective, const Board& board, std::span<const Slide> way);
/// What is wrong with sliding the tile on `cell`, where `way` is shorter.
Nudge faultOf(const Objective& objective, const Board& board, int cell, std::span<const Slide> way);

} // namespace puzzlebox::sliding
