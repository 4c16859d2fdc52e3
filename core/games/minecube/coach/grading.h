#pragma once

#include "core/coaching/review.h"
#include "core/games/minecube/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::minecube {

/// Judges each step from what the player could see before it. Cancelled, it returns what it has.
Review reviewOf(const Playthrough<Minecube>& game, Budget& budget, const ReviewProgress& progress);

} // namespace puzzlebox::minecube
