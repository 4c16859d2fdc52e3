#pragma once

#include "core/games/tower/world/approach.h"
#include "core/games/tower/world/walk.h"
#include "core/services/preferences.h"
#include "ui/games/tower/board/sprites.h"

namespace puzzlebox::ui::tower {

Chores choresIn(const Preferences& preferences);

/// What a click on a place would decide, once the chores are done. Its moves begin with those. A
/// brick wall takes a pickaxe in hand, and a cell out of reach a flyer.
std::optional<Approach> decisionAt(const Tower& tower, const State& state, int place,
                                   Chores chores);

/// Its price on one line, and what lies behind it on the next.
Message decisionWords(const Tower& tower, int place, const Approach& decision);

} // namespace puzzlebox::ui::tower
