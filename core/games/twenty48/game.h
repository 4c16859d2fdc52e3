#pragma once

#include "core/play/game.h"

namespace puzzlebox::twenty48 {

const Game& game();

} // namespace puzzlebox::twenty48
