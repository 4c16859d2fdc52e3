#pragma once

#include "core/games/tower/world/look.h"

#include <span>

namespace puzzlebox::tower {

/// One of the monsters that come with mota-js 2.10.3.
struct StockMonster {
    /// Its number on the engine's maps.
    int id = 0;
    const char* name = "";
    /// The nearest of ours.
    Species species = Species::Slime;
};

std::span<const StockMonster> stockMonsters();
/// Null if the engine has no such monster.
const StockMonster* stockMonster(int id);

} // namespace puzzlebox::tower
