#pragma once

#include "ui/models/store.h"

namespace puzzlebox::ui {

/// The player's game and a friend's, of one puzzle.
struct Rivals {
    Summary own;
    Summary theirs;
};

/// Pairs either kind of game with the latest of the other kind, if there is one.
std::optional<Rivals> rivalsOf(Store& store, const Game& game, const Session& session);

/// The player's attempt at a daily puzzle that is also `record`'s, or null.
std::unique_ptr<Session> unfinishedDailyOf(Store& store, const Game& game, const Record& record);

} // namespace puzzlebox::ui
