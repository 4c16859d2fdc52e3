#pragma once

#include "core/games/tower/world/tower.h"

/// What an author starts from.
namespace puzzlebox::tower {

/// What a gem, a potion or a piece of equipment gives until the author says otherwise.
Stats standardGain(Item item);

/// Solid walls round an empty hall, with stairs down.
Floor blankFloor(Zone zone, std::optional<int> stairsDown = {});

Tower blankTower();

} // namespace puzzlebox::tower
