#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui::sliding {

const GameUi& entry();

} // namespace puzzlebox::ui::sliding
