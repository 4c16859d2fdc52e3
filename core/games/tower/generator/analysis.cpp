#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// Gaps that lead to the same cell are one entry, because one guard holds them all.
std::vector<Entry> entriesOf(const FloorPlan& floor, int room) {
    std::vector<Entry> entries;
    for (const int passage : floor.rooms[room].passages) {
        const int gap = floor.passages[passage].cell;
        const std::vector<int> inner = floor.cellsBeside(gap, room);
        if (const auto same = std::ranges::find(entries, inner, &Entry::inner);
            same != entries.end()) {
            same->gaps.push_back(gap);
        } else {
            entries.push_back({{gap}, inner});
        }
    }
    return entries;
}

/// `around` holds the distances from the stairs without this room.
RoomType typeOf(const FloorPlan& floor, int index, const std::vector<int>& around) {
    const RoomPlan& room = floor.rooms[index];
    if (index == floor.roomAt[floor.down]) {
        return RoomType::Source;
    }
    if (index == floor.roomAt[floor.up]) {
        return RoomType::Terminal;
    }
    if (room.passages.size() < 2) {
        return room.passages.empty() ? RoomType::Isolate : RoomType::Leaf;
    }
    if (around[floor.roomAt[floor.up]] < 0) {
        return RoomType::CutOfMain;
    }
    return room.inward.size() < room.passages.size() ? RoomType::Cut : RoomType::Normal;
}

} // namespace

void analyseRooms(FloorPlan& floor) {
    const int source = floor.roomAt[floor.down];
    const std::vector<int> depths = floor.distancesFrom(source);
    for (int index = 0; index < std::ssize(floor.rooms); ++index) {
        RoomPlan& room = floor.rooms[index];
        const std::vector<int> around = floor.distancesFrom(source, index);
        room.depth = depths[index];
        for (const int passage : room.passages) {
            const int other = floor.passages[passage].beyond(index);
            if (index != source && around[other] >= 0) {
                room.inward.push_back(passage);
            }
            if (room.way < 0 && depths[other] < room.depth) {
                room.way = passage;
            }
        }
        room.type = typeOf(floor, index, around);
        room.entries = entriesOf(floor, index);
    }

    floor.rooms[source].onMainPath = true;
    for (int index = floor.roomAt[floor.up]; index != source;) {
        RoomPlan& room = floor.rooms[index];
        room.onMainPath = true;
        floor.passages[room.way].main = true;
        index = floor.passages[room.way].beyond(index);
    }
}

} // namespace puzzlebox::tower
