#pragma once

#include "core/coaching/review.h"
#include "core/games/twenty48/engine/search.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::twenty48 {

/// Judges the moves in their order. If the budget ends first, it returns what it has.
Review reviewOf(const Playthrough<Twenty48>& game, Search& search, Budget& budget,
                const ReviewProgress& progress);

} // namespace puzzlebox::twenty48
