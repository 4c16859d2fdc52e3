#pragma once

#include "core/services/storage/game_store.h"

namespace puzzlebox {

/// The player's game and a friend's, of one puzzle.
struct Rivals {
    Summary own;
    Summary theirs;
};

/// Pairs either kind of game with the latest of the other kind, if there is one.
std::optional<Rivals> rivalsOf(GameStore& store, const Session& session);

/// The best value of a metric among the player's wins of this puzzle, apart from the session
/// itself. A retry counts, unless it had help or began with moves that were not played in it.
std::optional<double> ownBestBefore(GameStore& store, const Session& session, std::size_t metric);
bool maySetOwnBest(const Session& session);

} // namespace puzzlebox
