#pragma once

#include "core/coaching/examiner.h"
#include "core/coaching/level.h"
#include "core/games/tower/world/state.h"

/// Both need a tower that `canBeJudged`.
namespace puzzlebox::tower {

/// Turns down a decision that loses the tower and, if the level's task has `steps`, every one that
/// loses HP. A step has a `text`, which is shown until the tile at the place `until` is gone, and
/// says whether to `point` at that.
std::unique_ptr<Examiner> levelExaminer(const puzzlebox::Level& level);

/// Judges the first door, or fight that costs HP.
std::unique_ptr<Examiner> drillExaminer();

} // namespace puzzlebox::tower
