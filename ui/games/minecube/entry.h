#pragma once

#include "ui/play/game_ui.h"

namespace puzzlebox::ui::minecube {

const GameUi& entry();

} // namespace puzzlebox::ui::minecube
