#pragma once

#include "core/model/game.h"

namespace puzzlebox::minecube {

const Game& game();

} // namespace puzzlebox::minecube
