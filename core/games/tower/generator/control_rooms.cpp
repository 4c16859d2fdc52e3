#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {

Result<> placeControlRooms(Draft& draft) {
    if (draft.params.greenKeyValue == 0) {
        return {};
    }
    for (const std::pair<int, int>& segment : segmentsOf(draft.params.floors)) {
        std::vector<RoomPlan*> rooms = draft.roomsInOrder();
        std::erase_if(rooms, [&](const RoomPlan* room) {
            return room->floor < segment.first || room->floor >= segment.second ||
                   room->type != RoomType::Leaf || room->role != RoomRole::Ordinary ||
                   room->size() < 3 || room->size() > 4;
        });
        if (rooms.empty()) {
            return failure(
                PHRASE("tower", "No floor has a small dead end for a green door. Raise %1."),
                nameOf(&Params::rooms));
        }
        RoomPlan& room = *draft.rng.pick(rooms);
        room.role = RoomRole::Control;
        room.stage = room.floor;
    }
    return {};
}

} // namespace puzzlebox::tower
