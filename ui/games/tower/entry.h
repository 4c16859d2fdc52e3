#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui::tower {

const GameUi& entry();

} // namespace puzzlebox::ui::tower
