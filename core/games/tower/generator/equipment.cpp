#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// 0 for a room that cannot hold it. A room with two ways in offers a choice of price, and so
/// comes before a dead end.
int fitness(const RoomPlan& room, const Equip& equip) {
    const bool allowed = room.floor <= equip.stage && room.size() >= 2 && !room.onMainPath &&
                         room.role == RoomRole::Ordinary &&
                         (room.type == RoomType::Normal || room.type == RoomType::Leaf);
    if (!allowed) {
        return 0;
    }
    const bool recent = room.floor + 2 >= equip.stage;
    return 1 + (recent ? 4 : 0) + (room.type == RoomType::Normal ? 2 : 0) +
           (room.passages.size() == 2 ? 1 : 0);
}

} // namespace

Result<> placeEquipment(Draft& draft) {
    for (const Equip& equip : draft.equips) {
        std::vector<RoomPlan*> rooms = draft.roomsInOrder();
        draft.rng.shuffle(rooms);
        RoomPlan& room = **std::ranges::max_element(
            rooms, {}, [&](const RoomPlan* each) { return fitness(*each, equip); });
        if (fitness(room, equip) == 0) {
            return failure(
                PHRASE(
                    "tower",
                    "There are too few rooms for the equipment. Shorten “items.equips”, or raise %1."),
                nameOf(&Params::floors));
        }
        room.role = RoomRole::Equipment;
        room.stage = equip.stage;
        room.items.push_back(equip.item);
    }
    return {};
}

} // namespace puzzlebox::tower
