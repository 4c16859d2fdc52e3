#include "core/games/tower/generator/stages.h"

#include <numeric>

namespace puzzlebox::tower {
namespace {

/// A passage joins two rooms but carries one cost. Dead ends, stairs and cuts claim theirs first;
/// other rooms get what is left.
void claimPassages(FloorPlan& floor) {
    std::vector<int> order(floor.rooms.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int index) {
        const RoomPlan& room = floor.rooms[index];
        return std::tuple(room.role == RoomRole::Ordinary, room.type == RoomType::Normal,
                          -room.depth, index);
    });
    for (const int index : order) {
        for (const int passage : floor.rooms[index].inward) {
            int& owner = floor.passages[passage].owner;
            owner = owner < 0 ? index : owner;
        }
    }
}

struct Barrier {
    /// Empty for a monster.
    std::optional<Item> key;
    /// A monster stands behind it.
    bool guarded = false;
};

/// The barrier whose value is nearest to the room's cost, give or take.
Barrier chooseBarrier(Draft& draft, const RoomPlan& room, bool mayBeDoor, bool mayBeGuarded) {
    const Points fightValue = draft.basicPotion(room.stage) * draft.params.hpValue;
    Barrier best;
    std::optional<Points> nearest;
    for (const std::optional<Item> key : std::initializer_list<std::optional<Item>>{
             std::nullopt, Item::YellowKey, Item::BlueKey, Item::RedKey}) {
        const Points value = key ? draft.valueIn(room, *key) : fightValue;
        for (const bool guarded : {false, true}) {
            if (value == 0 || (key && !mayBeDoor) || (guarded && !mayBeGuarded)) {
                continue;
            }
            const Points luck = room.cost * draft.rng.below(key > Item::YellowKey ? 130 : 60) / 100;
            const Points miss = std::abs(value + (guarded ? fightValue : 0) - room.cost) + luck;
            if (!nearest || miss < *nearest) {
                best = {key, guarded};
                nearest = miss;
            }
        }
    }
    return best;
}

void blockEntry(Draft& draft, FloorPlan& floor, int index, const Entry& entry) {
    RoomPlan& room = floor.rooms[index];
    std::vector<const Passage*> own;
    for (const Passage& passage : floor.passages) {
        if (passage.owner == index && std::ranges::count(entry.gaps, passage.cell) > 0) {
            own.push_back(&passage);
        }
    }
    const auto post = [&](int cell, const Passage& passage) {
        // The way to the stairs never waits for a later stage.
        floor.tiles[cell] =
            drawMonster(draft, passage.main ? std::min(room.stage, room.floor) : room.stage);
    };
    const int inner = entry.inner.front();
    if (own.size() > 1 && !own.front()->recessed && !own.back()->recessed) {
        post(inner, *own.front());
        room.guards.push_back(inner);
        return;
    }
    for (const Passage* passage : own) {
        if (room.role == RoomRole::Control) {
            floor.tiles[passage->cell] = Tile::door(Item::GreenKey);
            continue;
        }
        const bool mayBeGuarded = entry.type() == EntryType::Normal && room.size() >= 3 &&
                                  room.guards.empty() && passage == &floor.passages[room.way];
        const Barrier barrier = chooseBarrier(draft, room, !passage->recessed, mayBeGuarded);
        if (barrier.key) {
            floor.tiles[passage->cell] = Tile::door(*barrier.key);
        } else {
            post(passage->cell, *passage);
        }
        if (barrier.guarded) {
            post(inner, *passage);
            room.guards.push_back(inner);
        }
    }
}

} // namespace

Tile drawMonster(Draft& draft, int stage) {
    const std::vector<Monster>& monsters = draft.tower.monsters;
    int latest = 0;
    for (const Monster& monster : monsters) {
        latest = monster.stage <= stage ? std::max(latest, monster.stage) : latest;
    }
    std::vector<int> rows;
    for (int row = 0; row < std::ssize(monsters); ++row) {
        const int age = latest - monsters[row].stage;
        rows.insert(rows.end(), age == 0 ? 4 : age == 1 ? 1 : 0, row);
    }
    return Tile::monster(draft.rng.pick(rows));
}

void placeGates(Draft& draft) {
    for (FloorPlan& floor : draft.floors) {
        claimPassages(floor);
        for (int index = 0; index < std::ssize(floor.rooms); ++index) {
            for (const Entry& entry : floor.rooms[index].entries) {
                blockEntry(draft, floor, index, entry);
            }
        }
    }
}

} // namespace puzzlebox::tower
