#pragma once

#include "core/coaching/advice.h"
#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

/// How much a level's task shows of the next step: the numbers to look at, or the cell as well.
enum class Guidance { None, Numbers, WholeStep };

/// The next step in words, and its cells. Unlike a hint it goes one number at a time, and has each
/// mine flagged before it relies on it. A safe cell is the target, and mines to flag are dangers.
Nudge guideFor(const Sight& sight, Guidance guidance);

} // namespace puzzlebox::minecube
