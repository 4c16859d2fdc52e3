#pragma once

#include "core/model/game.h"

namespace puzzlebox::twenty48 {

const Game& game();

} // namespace puzzlebox::twenty48
