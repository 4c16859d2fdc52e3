#pragma once

#include "core/coaching/examiner.h"
#include "core/games/minecube/rules/sight.h"
#include "core/model/playthrough.h"

namespace puzzlebox::minecube {

/// A session's last move, as it looked before it was made. It refers to the session.
struct Claim {
    Sight sight;
    /// The cell that was entered or marked.
    Cell cell = 0;
    bool isStep = false;
    /// What the move takes the cell to be. Nothing for a step onto an explored cell, an unsure
    /// mark, or a mark that is cleared.
    Known content = Known::Nothing;
};

Claim lastClaimOf(const Session& session);

/// Why a claim is wrong, from only what the player can see. `proven` is all that follows from the
/// position, and does not bear the claim out.
Verdict objectionTo(const Claim& claim, const std::vector<Known>& proven);

} // namespace puzzlebox::minecube
