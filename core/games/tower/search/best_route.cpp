#include "core/games/tower/search/best_route.h"

#include "core/games/tower/search/planner.h"
#include "core/games/tower/search/proof.h"

namespace puzzlebox::tower {
namespace {

/// A tower that is low gets more trials a gate, since each costs little.
constexpr Effort lowTowerEffort{100, 30'000'000, 0.3F};
constexpr Effort tallTowerEffort{45, 160'000'000, 0.6F};
constexpr int mostFloorsOfLowTower = 4;
constexpr std::uint64_t mostProofNodes = 5'500'000;

} // namespace

Result<BestRoute> searchBestRoute(const Tower& tower, Budget& budget) {
    const State start = startOf(tower);
    BestRoute best{tower.par, tower.parHp};
    const auto consider = [&](const Plan& plan) {
        if (plan.hp > best.hp) {
            const Route route = routeThrough(tower, start, plan.steps).value_or(Route());
            if (const std::optional<Points> hp = hpAfterWin(tower, route); hp > best.hp) {
                best = {route, *hp};
            }
        }
    };
    consider(findPlan(tower, start, Help::Tools, std::array{decisionsOf(tower, start, tower.par)},
                      tower.floorCount() <= mostFloorsOfLowTower ? lowTowerEffort : tallTowerEffort,
                      budget));

    Budget share(mostProofNodes, budget);
    if (const std::optional<Plan> exact = searchExactly(tower, best.hp, share)) {
        consider(*exact);
        best.proven = best.hp >= exact->hp;
    }
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    return best;
}

} // namespace puzzlebox::tower
