#pragma once

#include "core/play/game.h"

namespace puzzlebox::minecube {

const Game& game();

} // namespace puzzlebox::minecube
