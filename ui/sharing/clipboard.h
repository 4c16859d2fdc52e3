#pragma once

#include "core/services/game_controller.h"

namespace puzzlebox::ui {

/// Both return what to tell the player.
Message copyPuzzle(const Game& game, const Session& session);
Message copyMoves(const Game& game, const Session& session);

} // namespace puzzlebox::ui
