#pragma once

#include "core/formats/json.h"
#include "core/games/minecube/field/grid.h"

#include <string>
#include <vector>

namespace puzzlebox::minecube {

/// From the field "size".
Result<Grid> gridFromJson(const json::Fields& fields);
/// From [x, y, z]; `extra` more numbers may follow, which the caller reads.
Result<Cell> cellFromJson(const Grid& grid, const QJsonValue& value, std::string_view name,
                          int extra = 0);
/// A missing list is empty.
Result<std::vector<Cell>> cellsFromJson(const Grid& grid, const json::Fields& fields,
                                        std::string_view key);

QJsonArray toJson(Coord coord);
/// "(1, 2, 3)"
std::string coordText(Coord coord);

inline std::string cellText(const Grid& grid, Cell cell) {
    return coordText(grid.coord(cell));
}

} // namespace puzzlebox::minecube
