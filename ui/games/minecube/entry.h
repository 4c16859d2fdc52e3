#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui::minecube {

const GameUi& entry();

} // namespace puzzlebox::ui::minecube
