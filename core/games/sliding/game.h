#pragma once

#include "core/model/game.h"

namespace puzzlebox::sliding {

const Game& game();

} // namespace puzzlebox::sliding
