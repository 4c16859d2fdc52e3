#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

int drawStage(Draft& draft, const RoomPlan& room) {
    if (room.type == RoomType::Source || room.type == RoomType::Isolate) {
        return room.floor;
    }
    // In hundredths of a stage. Some dead ends wait two stages, which makes players come back.
    const Points mean = room.type == RoomType::Leaf && draft.rng.chance(30) ? 200 : 10;
    const int offset = static_cast<int>((drawNormal(draft.rng, mean, 65) + 1050) / 100) - 10;
    return std::clamp(room.floor + offset, 0,
                      room.onMainPath ? room.floor : draft.params.floors - 1);
}

void price(Draft& draft, RoomPlan& room) {
    const Params& params = draft.params;
    const Points base = params.grown(params.pointBase, room.stage);
    switch (room.role) {
    case RoomRole::Equipment:
        room.cost = base * 3 / 2;
        return;
    case RoomRole::Control:
        room.cost = room.reward = draft.valueIn(room, Item::GreenKey);
        return;
    case RoomRole::Ordinary:
        break;
    }
    room.cost = std::max(drawNormal(draft.rng, base, base * 40 / 100), base / 4);
    // A room that has to be crossed need not pay for itself; a dead end has to tempt.
    const Points percent = (room.onMainPath ? 100 : 170) + params.growth;
    room.reward = room.cost * std::max<Points>(drawNormal(draft.rng, percent, 45), 30) / 100;
    if (room.type == RoomType::Source) {
        room.reward /= 2;
    }
}

} // namespace

void priceRooms(Draft& draft) {
    for (FloorPlan& floor : draft.floors) {
        for (RoomPlan& room : floor.rooms) {
            if (room.role == RoomRole::Ordinary) {
                room.stage = drawStage(draft, room);
            }
            price(draft, room);
        }
        for (int index = 0; index < std::ssize(floor.rooms); ++index) {
            RoomPlan& room = floor.rooms[index];
            room.due = std::max(room.floor, room.stage);
            for (int before = index; floor.rooms[before].way >= 0;) {
                before = floor.passages[floor.rooms[before].way].beyond(before);
                room.due = std::max(room.due, floor.rooms[before].stage);
            }
        }
    }
}

} // namespace puzzlebox::tower
