#pragma once

#include "core/model/game.h"

namespace puzzlebox {

/// Every game, in the order in which players see them.
Catalog catalog();

} // namespace puzzlebox
