#include "core/games/tower/generator/generator.h"

#include "core/games/tower/generator/stages.h"
#include "core/games/tower/search/bots.h"

namespace puzzlebox::tower {
namespace {

constexpr int attempts = 24;
/// How many towers may be passed over for a par route that has more to it.
constexpr int choosiness = 6;
constexpr int mapAttempts = 40;
constexpr int floorAttempts = 2000;
constexpr Points smallestBasicPotion = 10;
/// Monsters and the boss, who are sized from these, then stay within what a file may hold.
constexpr Points largestExpected = largestAttribute / 200;

Result<> checkItems(const Params& params) {
    if (params.templates.empty()) {
        return failure(PHRASE("tower", "“enemyTemplates” needs at least one template."));
    }
    if (params.potions.empty() || params.potions.front().hp < smallestBasicPotion ||
        !std::ranges::is_sorted(params.potions, {}, &Stats::hp)) {
        return failure(
            PHRASE(
                "tower",
                "“items.potion” has to list potions from small to large, the first of at least %1 HP."),
            smallestBasicPotion);
    }
    const auto swords = std::ranges::count_if(params.equips, isSword);
    if (std::max(swords, std::ssize(params.equips) - swords) > familySize) {
        return failure(PHRASE("tower", "“items.equips” can hold at most %1 swords and %1 shields."),
                       familySize);
    }
    constexpr std::array growths{&Params::atkGrowth, &Params::defGrowth, &Params::mdefGrowth};
    for (std::size_t gem = 0; gem < growths.size(); ++gem) {
        const Attribute& attribute = attributes[gem + 1];
        const std::vector<Boost>& tiers = params.gems[gem];
        if (params.*growths[gem] > 0 &&
            (tiers.empty() || std::ranges::count(tiers, 0, attribute.field) > 0)) {
            return failure(
                PHRASE("tower", "Every tier of “items.%1” has to raise “%2”, unless %3 is 0."),
                gemKeys[gem], attribute.key, nameOf(growths[gem]));
        }
    }
    return {};
}

Result<> checkRoster(const Params& params) {
    int lowest = mostFloors;
    for (int row = 0; row < params.monsters; ++row) {
        const MonsterOrder order = params.orderOf(row);
        lowest = std::min(lowest, order.floor);
        if (order.floor > params.floors) {
            return failure(
                PHRASE("tower", "Monster %1 is for floor %2 (enemyFloors), but %3 is only %4."),
                row + 1, order.floor, nameOf(&Params::floors), params.floors);
        }
        if (order.motaId != 0 && std::ranges::count(std::span(params.roster).first(row),
                                                    order.motaId, &MonsterOrder::motaId) > 0) {
            return failure(
                PHRASE("tower",
                       "Two monsters have the mota-js number %1 (enemies). Each needs its own."),
                order.motaId);
        }
    }
    if (lowest > 1) {
        return failure(
            PHRASE("tower", "At least one monster has to be for floor 1 (enemyFloors)."));
    }
    return {};
}

std::unexpected<Message> tooLarge() {
    return failure(PHRASE("tower", "The numbers grow too large. Lower %1 or %2."),
                   nameOf(&Params::growth), nameOf(&Params::floors));
}

Result<> checkScale(const Params& params, const Stats& last) {
    if (std::max({last.atk, last.def, last.mdef,
                  params.grown(params.potions.back().hp, params.floors)}) > largestExpected) {
        return tooLarge();
    }
    return {};
}

Result<> drawFloor(Draft& draft, int index) {
    FloorPlan& floor = draft.floors[index];
    const int wanted = draft.params.rooms;
    for (int attempt = 0; attempt < floorAttempts; ++attempt) {
        carveRooms(floor, wanted, draft.rng);
        if (std::abs(std::ssize(floor.rooms) - wanted) <= 1 && connectRooms(floor, draft.rng)) {
            for (RoomPlan& room : floor.rooms) {
                room.floor = index;
            }
            analyseRooms(floor);
            return {};
        }
    }
    return failure(PHRASE("tower", "Floor %1 cannot be divided into that many rooms. Change %2."),
                   index + 1, nameOf(&Params::rooms));
}

Result<> drawMap(Draft& draft) {
    placeStairs(draft);
    for (int index = 0; index < draft.params.floors; ++index) {
        TRY(drawFloor(draft, index));
    }
    TRY(placeEquipment(draft));
    return placeControlRooms(draft);
}

/// Repeats `make` until it succeeds, and otherwise returns its last error.
template <class Make>
auto retried(int times, const Budget& budget, Make make) {
    auto made = make();
    while (!made && --times > 0 && !budget.exhausted()) {
        made = make();
    }
    return made;
}

Result<Tower> makeCandidate(const Params& params, Rng& rng, Budget& budget) {
    Draft draft{params, rng};
    forecast(draft);
    TRY(checkScale(params, draft.tower.expected.back()));
    chooseZones(draft);
    breedMonsters(draft);
    TRY(retried(mapAttempts, budget, [&] { return drawMap(draft); }));
    priceRooms(draft);
    placeGates(draft);
    placeKeys(draft);
    TRY(dealRewards(draft));
    furnishFloors(draft);
    sizeBoss(draft);
    buildBossFloor(draft);
    TRY(balance(draft, budget));
    if (std::max(draft.tower.hero.hp, draft.tower.monsters.back().atk) > largestAttribute) {
        return tooLarge();
    }
    draft.tower.settings = params.settings().text();
    return std::move(draft.tower);
}

/// Whether it is best to open everything on the way up.
bool isDull(const Tower& tower) {
    const RouteShape shape = shapeOf(tower, decisionsOf(tower, startOf(tower), tower.par));
    return shape.shut == 0 || (shape.returns == 0 && tower.floorCount() > 2);
}

} // namespace

Result<Tower> generateTower(const Params& params, Rng& rng, Budget& budget) {
    TRY(checkItems(params));
    TRY(checkRoster(params));
    const auto make = [&] {
        return retried(attempts, budget, [&] { return makeCandidate(params, rng, budget); });
    };
    Result<Tower> tower = make();
    for (int left = choosiness; left > 0 && tower && isDull(*tower); --left) {
        if (Result<Tower> other = make()) {
            tower = std::move(other);
        }
    }
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    return tower;
}

} // namespace puzzlebox::tower
