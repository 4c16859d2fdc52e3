#pragma once

#include "core/services/game_controller.h"

/// What takes the board's place while it must not be seen.
namespace puzzlebox::ui {

/// Shows the clock, and a button that goes on.
QWidget* makePauseCover(GameController& controller);

} // namespace puzzlebox::ui
