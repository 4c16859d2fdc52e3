#pragma once

#include "core/services/game_store.h"

namespace puzzlebox {

/// The player's game and a friend's, of one puzzle.
struct Rivals {
    Summary own;
    Summary theirs;
};

/// Pairs either kind of game with the latest of the other kind, if there is one.
std::optional<Rivals> rivalsOf(GameStore& store, const Game& game, const Session& session);

/// The player's attempt at a daily puzzle that is also `record`'s, or null.
std::unique_ptr<Session> unfinishedDailyOf(GameStore& store, const Game& game,
                                           const Record& record);

} // namespace puzzlebox
