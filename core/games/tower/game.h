#pragma once

#include "core/model/game.h"

namespace puzzlebox::tower {

const Game& game();

} // namespace puzzlebox::tower
