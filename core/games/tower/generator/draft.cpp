#include "core/games/tower/generator/draft.h"

#include <tuple>

namespace puzzlebox::tower {

bool RoomPlan::hasSpace() const {
    const bool hasStairs = type == RoomType::Source || type == RoomType::Terminal;
    const int free = size() - static_cast<int>(guards.size()) - (hasStairs ? 1 : 0);
    if (type == RoomType::Isolate) {
        // The flyer needs a cell to land on.
        return std::ssize(items) < free - 1;
    }
    return std::ssize(items) < (type == RoomType::Leaf ? free : (free + 1) / 2);
}

std::vector<int> FloorPlan::distancesFrom(int room, int without) const {
    std::vector<int> distances(rooms.size(), -1);
    distances[room] = 0;
    std::vector<int> queue{room};
    for (std::size_t index = 0; index < queue.size();
         ++index) { // NOLINT(modernize-loop-convert): it grows
        const int here = queue[index];
        for (const int passage : rooms[here].passages) {
            const int next = passages[passage].beyond(here);
            if (next != without && distances[next] < 0) {
                distances[next] = distances[here] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

std::vector<int> FloorPlan::cellsBeside(int cell, int room) const {
    std::vector<int> cells;
    for (const Direction direction : directions) {
        if (const std::optional<int> next = beside(cell, direction);
            next && roomAt[*next] == room) {
            cells.push_back(*next);
        }
    }
    return cells;
}

std::vector<RoomPlan*> Draft::roomsInOrder() {
    std::vector<RoomPlan*> order;
    for (FloorPlan& floor : floors) {
        for (RoomPlan& room : floor.rooms) {
            if (room.type != RoomType::Isolate) {
                order.push_back(&room);
            }
        }
    }
    std::ranges::sort(order, {}, [](const RoomPlan* room) {
        return std::tuple(room->due, room->floor, room->depth, room->cells.front());
    });
    return order;
}

Points Draft::valueIn(const RoomPlan& room, Item item) const {
    return isCarried(item) ? params.grown(params.valueOf(item), room.stage)
                           : params.valueOf(tower.gain(item, room.floor));
}

void Draft::give(RoomPlan& room, Item item) const {
    room.items.push_back(item);
    room.reward -= valueIn(room, item);
}

Points drawNormal(Rng& rng, Points mean, Points deviation) {
    Points perMille = -6000;
    for (int draw = 0; draw < 12; ++draw) {
        perMille += rng.below(1001);
    }
    return mean + deviation * perMille / 1000;
}

std::vector<std::pair<int, int>> segmentsOf(int floors) {
    const int count = std::max((floors + 1) / 3, 1);
    std::vector<std::pair<int, int>> segments;
    segments.reserve(count);
    for (int index = 0; index < count; ++index) {
        segments.emplace_back(index * floors / count, (index + 1) * floors / count);
    }
    return segments;
}

} // namespace puzzlebox::tower
