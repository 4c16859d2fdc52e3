#include "core/games/tower/generator/stages.h"

#include <tuple>

namespace puzzlebox::tower {
namespace {

/// No pickaxe gets past the gates of equipment or of a control room.
void reinforce(Floor& floor, const RoomPlan& room) {
    for (const int cell : room.cells) {
        for (const int offset : {-side - 1, -side, -side + 1, -1, 1, side - 1, side, side + 1}) {
            if (Tile& tile = floor.tiles[cell + offset]; tile.isWall()) {
                tile = {Tile::Kind::SolidWall};
            }
        }
    }
}

/// From the far end of the room, like with like and the best first.
void layOutItems(Floor& floor, const FloorPlan& plan, const RoomPlan& room) {
    std::vector<int> cells = room.cells;
    std::erase_if(cells, [&](int cell) { return floor.tiles[cell] != Tile(); });
    std::ranges::sort(cells, {}, [&](int cell) {
        int nearest = cellCount;
        for (const int passage : room.passages) {
            nearest = std::min(nearest, stepsBetween(cell, plan.passages[passage].cell));
        }
        return std::tuple(-nearest, cell);
    });
    std::vector<Item> items = room.items;
    std::ranges::sort(items, {},
                      [](Item item) { return std::tuple(isPotion(item), -indexOf(item)); });
    for (std::size_t index = 0; index < items.size(); ++index) {
        floor.tiles[cells[index]] = Tile::pickup(items[index]);
    }
}

} // namespace

void furnishFloors(Draft& draft) {
    for (std::size_t index = 0; index < draft.floors.size(); ++index) {
        const FloorPlan& plan = draft.floors[index];
        Floor& floor = draft.tower.floors[index];
        floor.tiles = plan.tiles;
        for (int cell = 0; cell < cellCount; ++cell) {
            if (plan.roomAt[cell] < 0 &&
                std::ranges::count(plan.passages, cell, &Passage::cell) == 0) {
                floor.tiles[cell] = {isBorder(cell) ? Tile::Kind::SolidWall : Tile::Kind::Wall};
            }
        }
        floor.tiles[plan.down] = {Tile::Kind::Down};
        floor.tiles[plan.up] = {Tile::Kind::Up};
        for (const RoomPlan& room : plan.rooms) {
            if (room.role != RoomRole::Ordinary) {
                reinforce(floor, room);
            }
            layOutItems(floor, plan, room);
            floor.rooms.push_back(room);
        }
    }
}

} // namespace puzzlebox::tower
