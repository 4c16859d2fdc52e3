#pragma once

#include "core/base/result.h"
#include "core/coaching/examiner.h"
#include "core/coaching/level.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/games/twenty48/teacher/odds.h"

#include <memory>

namespace puzzlebox::twenty48 {

/// From the puzzle's goal, and from "moves" and "corner" in the level's task.
Aim aimOf(const Twenty48::Puzzle& puzzle, const Level& level);

/// It takes the moves after which the aim is still certain, whichever tiles come. The task may
/// also have "guided", to point at tiles; "notes", a text for each move; and a "closing" remark.
Result<std::unique_ptr<Examiner>> levelExaminer(const Twenty48::Puzzle& puzzle, const Level& level);

} // namespace puzzlebox::twenty48
