#pragma once

#include "ui/games/minecube/scene/player_input.h"

namespace puzzlebox::ui::minecube {

/// What a right click marks, what numbers show, and analysis mode.
QWidget* makeToolsCard(PlayerInput& input, Analysis& analysis, Preferences& preferences);

} // namespace puzzlebox::ui::minecube
