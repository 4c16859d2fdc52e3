#pragma once

#include "core/play/game.h"

namespace puzzlebox::sliding {

const Game& game();

} // namespace puzzlebox::sliding
