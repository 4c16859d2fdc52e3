#pragma once

#include "core/services/game_store.h"

namespace puzzlebox {

/// The player's game and a friend's, of one puzzle.
struct Rivals {
    Summary own;
    Summary theirs;
};

/// Pairs either kind of game with the latest of the other kind, if there is one.
std::optional<Rivals> rivalsOf(GameStore& store, const Session& session);

} // namespace puzzlebox
