#pragma once

#include "core/base/message.h"
#include "core/games/minecube/logic/proof.h"
#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

/// "2 mines"
Message minesText(int count);

/// Why a cell is safe: the last step, and what it rests on. It speaks of what `reasonLit` lights.
Message proofSentence(const Proof& proof, const Sight& sight);
/// Likewise, why a cell is a mine.
Message mineProofSentence(const Proof& proof);

} // namespace puzzlebox::minecube
