#pragma once

#include "ui/play/game_ui.h"

namespace puzzlebox::ui::sliding {

const GameUi& entry();

} // namespace puzzlebox::ui::sliding
