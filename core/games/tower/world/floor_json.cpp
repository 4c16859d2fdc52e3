#include "core/games/tower/world/floor_json.h"

#include "core/formats/text.h"

namespace puzzlebox::tower {
namespace {

constexpr Names<Tile::Kind, 5> plainCodes{{"..", "++", "##", "up", "dn"}};
constexpr Names<Item, keyCount> doorCodes{{"Dy", "Db", "Dr", "Dg"}};
constexpr Names<Item, itemCount> itemCodes{{"Ky", "Kb", "Kr", "Kg", "pk", "fl", "Gr", "Gb",
                                            "Gg", "Gy", "Pr", "Pb", "Py", "Pg", "S1", "S2",
                                            "S3", "S4", "H1", "H2", "H3", "H4"}};

std::string codeOf(Tile tile) {
    switch (tile.kind) {
    case Tile::Kind::Door:
        return std::string(doorCodes[tile.item()]);
    case Tile::Kind::Pickup:
        return std::string(itemCodes[tile.item()]);
    case Tile::Kind::Monster:
        return (tile.index < 10 ? "0" : "") + std::to_string(tile.index);
    default:
        return std::string(plainCodes[tile.kind]);
    }
}

std::optional<Tile> tileOf(std::string_view code) {
    if (const auto kind = plainCodes.find(code)) {
        return Tile{*kind};
    }
    if (const auto key = doorCodes.find(code)) {
        return Tile::door(*key);
    }
    if (const auto item = itemCodes.find(code)) {
        return Tile::pickup(*item);
    }
    const int row = parseNumber<int>(code).value_or(-1);
    return row >= 0 && row < mostMonsters ? std::optional(Tile::monster(row)) : std::nullopt;
}

Result<> readMap(const QJsonValue& value, Floor& floor) {
    TRY_LET(rows, json::list(value, "map", side));
    for (int y = 0; y < side; ++y) {
        const std::string row = toUtf8(rows.at(y).toString());
        const std::vector<std::string_view> codes = split(row);
        if (codes.size() != side) {
            return failure(PHRASE("tower", "Row %1 of the map has %2 tiles, and needs %3."), y + 1,
                           codes.size(), side);
        }
        for (int x = 0; x < side; ++x) {
            const std::optional<Tile> tile = tileOf(codes[x]);
            if (!tile) {
                return failure(
                    PHRASE("tower", "Row %1, column %2 of the map: there is no tile “%3”."), y + 1,
                    x + 1, excerpt(codes[x]));
            }
            floor.tiles[cellAt(x, y)] = *tile;
        }
    }
    return {};
}

Result<std::vector<int>> readCells(const json::Fields& fields, std::string_view key) {
    TRY_LET(list, json::list(fields[key], key, cellCount));
    std::vector<int> cells;
    for (const QJsonValue value : list) {
        TRY_LET(cell, json::integer(value, key, 0, cellCount - 1));
        cells.push_back(cell);
    }
    return cells;
}

QJsonArray cellsJson(const std::vector<int>& cells) {
    return writeList(cells, std::identity());
}

Result<Entry> readEntry(const json::Fields& fields) {
    TRY_LET(gaps, readCells(fields, "gaps"));
    TRY_LET(inner, readCells(fields, "inner"));
    return Entry{gaps, inner};
}

QJsonObject entryJson(const Entry& entry) {
    return {{"type", toQString(entryTypeNames[entry.type()])},
            {"gaps", cellsJson(entry.gaps)},
            {"inner", cellsJson(entry.inner)}};
}

Result<Room> readRoom(const json::Fields& fields) {
    TRY_LET(type, readChoice(fields["type"], "type", roomTypeNames));
    TRY_LET(role, readChoice(fields["role"], "role", roomRoleNames));
    TRY_LET(stage, fields.integer("stage", 1, mostFloors));
    TRY_LET(cells, readCells(fields, "cells"));
    TRY_LET(entries, readList<Entry>(fields["entries"], "entries", 32, readEntry));
    return Room{type, role, stage - 1, cells, entries};
}

QJsonObject roomJson(const Room& room) {
    return {{"type", toQString(roomTypeNames[room.type])},
            {"role", toQString(roomRoleNames[room.role])},
            {"stage", room.stage + 1},
            {"cells", cellsJson(room.cells)},
            {"entries", writeList(room.entries, entryJson)}};
}

} // namespace

QJsonObject floorJson(const Floor& floor) {
    QJsonArray map;
    for (int y = 0; y < side; ++y) {
        std::vector<std::string> codes(side);
        std::ranges::transform(std::span(floor.tiles).subspan(cellAt(0, y), side), codes.begin(),
                               codeOf);
        map.append(toQString(join(codes, " ")));
    }
    QJsonObject object{{"map", map}, {"rooms", writeList(floor.rooms, roomJson)}};
    if (floor.zone != Zone::Dungeon) {
        object["zone"] = toQString(zoneNames[floor.zone]);
    }
    return object;
}

Result<Floor> readFloor(const json::Fields& fields) {
    TRY_LET(rooms, readList<Room>(fields["rooms"], "rooms", 64, readRoom));
    Floor floor{.rooms = std::move(rooms)};
    TRY(readMap(fields["map"], floor));
    if (fields.has("zone")) {
        TRY_LET(zone, readChoice(fields["zone"], "zone", zoneNames));
        floor.zone = zone;
    }
    return floor;
}

} // namespace puzzlebox::tower
