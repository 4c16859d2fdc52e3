#pragma once

#include "core/base/budget.h"
#include "core/games/tower/editor/tower_draft.h"

namespace puzzlebox::tower {

struct CheckedTower {
    /// With a fresh par, ready to be played, shared and exported.
    Tower tower;
    /// The most that a short search keeps, with green keys and tools. At least par's.
    Points hp = 0;
};

/// The tower of a draft, or why it is none, or that no win was found. It takes about a second at
/// most, and fails with `stoppedPhrase` if it is cancelled.
Result<CheckedTower> check(const TowerDraft& draft, Budget& budget);

} // namespace puzzlebox::tower
