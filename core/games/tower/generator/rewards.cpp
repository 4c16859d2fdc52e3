#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// The room with space that is owed most, among the ordinary ones that `fits` accepts.
template <class Predicate>
RoomPlan* neediest(Draft& draft, Predicate fits) {
    RoomPlan* best = nullptr;
    for (FloorPlan& floor : draft.floors) {
        for (RoomPlan& room : floor.rooms) {
            if (room.role == RoomRole::Ordinary && room.hasSpace() && fits(room) &&
                (best == nullptr || room.reward > best->reward)) {
                best = &room;
            }
        }
    }
    return best;
}

/// Each segment has a green key, sealed in if it has a sealed room, and a pickaxe with which to get
/// there. Every second one also has a flyer.
void dealHelp(Draft& draft) {
    int index = 0;
    for (const std::pair<int, int>& segment : segmentsOf(draft.params.floors)) {
        const auto deal = [&](Item item, RoomType type) {
            RoomPlan* room = neediest(draft, [&](const RoomPlan& each) {
                return each.type == type && each.floor >= segment.first &&
                       each.floor < segment.second;
            });
            if (room != nullptr && draft.params.valueOf(item) > 0) {
                draft.give(*room, item);
            }
            return room != nullptr;
        };
        const bool hasTools = draft.params.pickaxeValue + draft.params.flyerValue > 0;
        if (!hasTools || !deal(Item::GreenKey, RoomType::Isolate)) {
            deal(Item::GreenKey, RoomType::Leaf);
        }
        deal(Item::Pickaxe, RoomType::Leaf);
        if (index++ % 2 == 0) {
            deal(Item::Flyer, RoomType::Leaf);
        }
    }
}

/// Each stage's rooms hold the gems that make up its growth.
Result<> dealGems(Draft& draft) {
    struct Kind {
        Item gem;
        Points Stats::* attribute;
        int Params::* growth;
        Points owed = 0;
    };
    std::array<Kind, 3> kinds{{{Item::RedGem, &Stats::atk, &Params::atkGrowth},
                               {Item::BlueGem, &Stats::def, &Params::defGrowth},
                               {Item::GreenGem, &Stats::mdef, &Params::mdefGrowth}}};
    for (int stage = 0; stage < draft.params.floors; ++stage) {
        for (Kind& kind : kinds) {
            kind.owed += draft.params.growthAt(stage).*kind.attribute;
            while (2 * kind.owed > draft.tower.gain(kind.gem, stage).*kind.attribute) {
                RoomPlan* room = neediest(draft, [stage](const RoomPlan& each) {
                    return each.due == stage && each.type != RoomType::Isolate;
                });
                if (room == nullptr) {
                    return failure(
                        PHRASE(
                            "tower",
                            "The gems of stage %1 do not fit into its rooms. Lower %2 or %3, or make the gems larger."),
                        stage + 1, nameOf(kind.growth), nameOf(&Params::growth));
                }
                draft.give(*room, kind.gem);
                kind.owed -= draft.tower.gain(kind.gem, room->floor).*kind.attribute;
            }
        }
    }
    return {};
}

/// Potions make up the rest of a reward. No dead end is left bare.
void dealPotions(Draft& draft, RoomPlan& room) {
    const bool deadEnd = room.passages.size() < 2 && !room.onMainPath;
    const int kinds = static_cast<int>(draft.params.potions.size());
    while (room.hasSpace() && (2 * room.reward > draft.valueIn(room, Item::RedPotion) ||
                               (deadEnd && room.items.empty()))) {
        Item potion = Item::RedPotion;
        for (int kind = 1; kind < kinds; ++kind) {
            const Item larger = itemAfter(Item::RedPotion, kind);
            potion = 4 * draft.valueIn(room, larger) <= 5 * room.reward ? larger : potion;
        }
        draft.give(room, potion);
    }
}

} // namespace

Result<> dealRewards(Draft& draft) {
    TRY(dealGems(draft));
    dealHelp(draft);
    const bool hasYellowGems = !draft.params.gems.back().empty();
    for (FloorPlan& floor : draft.floors) {
        for (RoomPlan& room : floor.rooms) {
            // The yellow gem lies outside the forecast, and so only where help leads.
            const bool extra = room.role == RoomRole::Control || room.type == RoomType::Isolate;
            if (extra && hasYellowGems && room.hasSpace() && room.items.empty()) {
                draft.give(room, Item::YellowGem);
            }
            dealPotions(draft, room);
        }
    }
    return {};
}

} // namespace puzzlebox::tower
