#pragma once

#include "ui/play/game_ui.h"

namespace puzzlebox::ui::tower {

const GameUi& entry();

} // namespace puzzlebox::ui::tower
