#pragma once

#include "core/play/game.h"

namespace puzzlebox::maze {

const Game& game();

} // namespace puzzlebox::maze
