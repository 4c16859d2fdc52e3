#pragma once

#include "core/model/game_command.h"

namespace puzzlebox::tower {

GameCommand exportCommand();

} // namespace puzzlebox::tower
