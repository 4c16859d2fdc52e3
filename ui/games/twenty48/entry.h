#pragma once

#include "ui/play/game_ui.h"

namespace puzzlebox::ui::twenty48 {

const GameUi& entry();

} // namespace puzzlebox::ui::twenty48
