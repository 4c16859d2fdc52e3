#pragma once

#include "core/model/game.h"

namespace puzzlebox::maze {

const Game& game();

} // namespace puzzlebox::maze
