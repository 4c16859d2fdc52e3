#pragma once

#include "core/games/tower/coach/ascent.h"
#include "core/play/advice.h"

namespace puzzlebox::tower {

/// The next gate of a win from the last position, or else the way back to the last position from
/// which one is found. `plan` is a draft to start from, and becomes the plan behind the advice.
Result<Advice> hintFor(const Ascent& ascent, std::vector<int>& plan, Budget& budget);

} // namespace puzzlebox::tower
