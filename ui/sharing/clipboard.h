#pragma once

#include "core/services/game_controller.h"

namespace puzzlebox::ui {

/// Both return what to tell the player.
Message copyPuzzle(const Game& game, const Session& session);
Message copyMoves(const Game& game, const Session& session);

/// Starts the puzzle that `text` holds, or plays the moves that it holds on the current puzzle.
/// Neither sets a best.
Result<> pasteInto(GameController& controller, const QString& text);

} // namespace puzzlebox::ui
