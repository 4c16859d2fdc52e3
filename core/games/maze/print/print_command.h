#pragma once

#include "core/play/game_command.h"

namespace puzzlebox::maze {

GameCommand printCommand();

} // namespace puzzlebox::maze
