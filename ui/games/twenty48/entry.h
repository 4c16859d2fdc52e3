#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui::twenty48 {

const GameUi& entry();

} // namespace puzzlebox::ui::twenty48
