#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui::maze {

const GameUi& entry();

} // namespace puzzlebox::ui::maze
