#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {

void chooseZones(Draft& draft) {
    std::array zones = allZones;
    draft.rng.shuffle(zones);
    const int floors = draft.params.floors;
    const int count = std::min(static_cast<int>(zones.size()), (floors + 1) / 2);
    for (int floor = 0; floor <= floors; ++floor) {
        // The boss rules the last zone.
        draft.tower.floors[floor].zone = zones[std::min(floor, floors - 1) * count / floors];
    }
    const std::array<Species, 2> natives = nativesOf(draft.tower.floors.back().zone);
    draft.bossLook = {draft.rng.chance(20) ? Species::Dragon : draft.rng.pick(natives), Rank::King};
}

} // namespace puzzlebox::tower
