#include "core/games/tower/editor/check.h"

#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/tower_json.h"

namespace puzzlebox::tower {
namespace {

constexpr Effort checkEffort{15, 10'000'000};

Result<> checkNothingIsMissing(const Tower& tower) {
    bool hasBoss = false;
    for (int index = 0; index < tower.floorCount(); ++index) {
        const Floor& floor = tower.floors[index];
        if (!floor.find({Tile::Kind::Down})) {
            return failure(
                index == 0 ? PHRASE("tower", "Floor %1 needs stairs down, where the hero starts.")
                           : PHRASE("tower", "Floor %1 needs stairs down."),
                index + 1);
        }
        if (index + 1 < tower.floorCount() && !floor.find({Tile::Kind::Up})) {
            return failure(PHRASE("tower", "Floor %1 needs stairs up."), index + 1);
        }
        hasBoss = hasBoss || floor.find(Tile::monster(tower.boss()));
    }
    if (!hasBoss) {
        return failure(PHRASE("tower", "The boss is on no floor. Paint him somewhere."));
    }
    return {};
}

} // namespace

Result<CheckedTower> check(const TowerDraft& draft, Budget& budget) {
    Tower tower = draft.tower();
    TRY(checkNothingIsMissing(tower));
    TRY(checkStairsAndBoss(tower));
    TRY(renewPar(tower, checkEffort, budget));

    const State start = startOf(tower);
    const Plan plan =
        findPlan(tower, start, Help::Tools, std::array{decisionsOf(tower, start, tower.par)},
                 checkEffort, budget);
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    const Route route = routeThrough(tower, start, plan.steps).value_or(Route());
    const Points hp = std::max(tower.parHp, hpAfterWin(tower, route).value_or(0));
    return CheckedTower{std::move(tower), hp};
}

} // namespace puzzlebox::tower
