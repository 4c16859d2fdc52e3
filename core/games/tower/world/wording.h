#pragma once

#include "core/games/tower/world/tower.h"

/// What players call the things in a tower.
namespace puzzlebox::tower {

Message nameOf(Item item);
Message nameOf(Special special);
Message nameOf(Look look);
Message nameOf(Zone zone);
Message nameOf(const Monster& monster);
Message nameOf(const Tower& tower, Tile tile);
Message nameOf(const Attribute& attribute);

Message explanationOf(Special special);
/// "Magic · Solid"
Message wordsFor(Specials specials);
/// "Attack +2 · Defence +2"
Message wordsFor(const Stats& gain);

} // namespace puzzlebox::tower
