#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// How many rooms before its door a key may lie.
constexpr int farthestKey = 10;

bool layKey(Draft& draft, const std::vector<RoomPlan*>& taken, Item key) {
    std::vector<RoomPlan*> rooms(
        taken.end() - std::min<std::ptrdiff_t>(std::ssize(taken), farthestKey), taken.end());
    std::erase_if(rooms, [](const RoomPlan* room) { return !room->hasSpace(); });
    if (rooms.empty()) {
        return false;
    }
    RoomPlan* const one = draft.rng.pick(rooms);
    RoomPlan* const other = draft.rng.pick(rooms);
    draft.give(one->reward >= other->reward ? *one : *other, key);
    return true;
}

} // namespace

void placeKeys(Draft& draft) {
    // Of the doors that need not be opened. The rest make keys scarce, the more so the less slack.
    const int percentWithKey = 40 + draft.params.slack;
    std::vector<RoomPlan*> taken;
    Bag inHand = draft.tower.hero.bag;
    for (RoomPlan* room : draft.roomsInOrder()) {
        FloorPlan& floor = draft.floors[room->floor];
        if (room->way >= 0) {
            const Passage& way = floor.passages[room->way];
            RoomPlan* const before = &floor.rooms[way.beyond(floor.roomAt[room->cells.front()])];
            if (room->role == RoomRole::Control || std::ranges::count(taken, before) == 0) {
                continue;
            }
            Tile& gate = floor.tiles[way.cell];
            if (gate.kind == Tile::Kind::Door) {
                const bool needed =
                    room->type != RoomType::Leaf || room->role == RoomRole::Equipment;
                if (inHand[gate.item()] > 0) {
                    --inHand[gate.item()];
                } else if (!needed && !draft.rng.chance(percentWithKey)) {
                    continue;
                } else if (!layKey(draft, taken, gate.item())) {
                    gate = drawMonster(draft, room->stage);
                }
            }
            draft.witness.push_back(placeAt(room->floor, way.cell));
        }
        for (const int guard : room->guards) {
            draft.witness.push_back(placeAt(room->floor, guard));
        }
        taken.push_back(room);
        // Past 100 per cent, keys begin to be spare.
        if (draft.params.yellowKeyValue > 0 && draft.rng.chance(percentWithKey - 100)) {
            layKey(draft, taken, Item::YellowKey);
        }
    }
}

} // namespace puzzlebox::tower
