#pragma once

#include "core/coaching/advice.h"
#include "core/games/minecube/coach/position_analysis.h"

namespace puzzlebox::minecube {

/// Puts a suggestion into words and moves, with two nudges that lead up to it: where to look, and
/// the reason. The moves first clear any flag that is in the way. `certainty` is that of the odds.
Advice adviceFor(const Sight& sight, const Suggestion& suggestion, Certainty certainty);

/// The share of the layouts that have a mine in a cell: "17%" or "about 17%". A real risk never
/// rounds to 0% or 100%.
Message chanceText(double chance, Certainty certainty);

} // namespace puzzlebox::minecube
