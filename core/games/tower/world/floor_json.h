#pragma once

#include "core/games/tower/world/part_json.h"

namespace puzzlebox::tower {

/// `map` is thirteen rows of thirteen two-letter tiles; see docs/tower.md.
QJsonObject floorJson(const Floor& floor);
Result<Floor> readFloor(const json::Fields& fields);

} // namespace puzzlebox::tower
