#pragma once

#include "core/play/game.h"

namespace puzzlebox {

/// Every game, in the order in which players see them.
Catalog catalog();

} // namespace puzzlebox
