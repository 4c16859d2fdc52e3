#pragma once

#include "core/model/game_command.h"

namespace puzzlebox::maze {

GameCommand printCommand();

} // namespace puzzlebox::maze
