#pragma once

#include "core/play/game.h"

namespace puzzlebox::tower {

const Game& game();

} // namespace puzzlebox::tower
