#include "core/games/tower/world/stock_monsters.h"

#include <algorithm>

namespace puzzlebox::tower {

std::span<const StockMonster> stockMonsters() {
    using enum Species;
    static constexpr auto all = std::to_array<StockMonster>({{201, "greenSlime", Slime},
                                                             {202, "redSlime", Slime},
                                                             {203, "blackSlime", Slime},
                                                             {204, "slimelord", Slime},
                                                             {205, "bat", Bat},
                                                             {206, "bigBat", Bat},
                                                             {207, "redBat", Bat},
                                                             {208, "vampire", Bat},
                                                             {209, "skeleton", Skeleton},
                                                             {210, "skeletonWarrior", Skeleton},
                                                             {211, "skeletonCaptain", Skeleton},
                                                             {212, "ghostSoldier", Ghost},
                                                             {213, "zombie", Orc},
                                                             {214, "zombieKnight", Orc},
                                                             {215, "rock", Golem},
                                                             {216, "slimeman", Ghost},
                                                             {217, "bluePriest", Mage},
                                                             {218, "redPriest", Mage},
                                                             {219, "brownWizard", Mage},
                                                             {220, "redWizard", Mage},
                                                             {221, "yellowGateKeeper", Knight},
                                                             {222, "blueGateKeeper", Knight},
                                                             {223, "redGateKeeper", Knight},
                                                             {224, "swordsman", Knight},
                                                             {225, "soldier", Knight},
                                                             {226, "yellowKnight", Knight},
                                                             {227, "redKnight", Knight},
                                                             {228, "darkKnight", Knight},
                                                             {229, "blackKing", Knight},
                                                             {230, "yellowKing", Knight},
                                                             {231, "greenKing", Knight},
                                                             {232, "blueKnight", Knight},
                                                             {233, "goldSlime", Slime},
                                                             {234, "poisonSkeleton", Skeleton},
                                                             {235, "poisonBat", Bat},
                                                             {236, "ironRock", Golem},
                                                             {237, "skeletonPriest", Skeleton},
                                                             {238, "skeletonKing", Skeleton},
                                                             {239, "skeletonPresbyter", Skeleton},
                                                             {240, "skeletonKnight", Skeleton},
                                                             {241, "evilHero", Knight},
                                                             {242, "devilWarrior", Knight},
                                                             {243, "demonPriest", Mage},
                                                             {244, "goldHornSlime", Slime},
                                                             {245, "redKing", Knight},
                                                             {246, "blueKing", Knight},
                                                             {247, "magicMaster", Mage},
                                                             {248, "silverSlime", Slime},
                                                             {249, "blademaster", Knight},
                                                             {250, "whiteHornSlime", Slime},
                                                             {251, "evilPrincess", Ghost},
                                                             {252, "evilFairy", Ghost},
                                                             {253, "yellowPriest", Mage},
                                                             {254, "redSwordsman", Knight},
                                                             {255, "whiteSlimeman", Ghost},
                                                             {256, "poisonZombie", Orc},
                                                             {257, "dragon", Snake},
                                                             {258, "octopus", Crab},
                                                             {259, "fairyEnemy", Ghost},
                                                             {260, "princessEnemy", Ghost},
                                                             {261, "angel", Ghost},
                                                             {262, "elemental", Golem},
                                                             {263, "steelGuard", Knight},
                                                             {264, "evilBat", Bat},
                                                             {265, "silverSlimelord", Slime},
                                                             {266, "goldSlimelord", Slime},
                                                             {267, "grayRock", Golem},
                                                             {270, "greenKnight", Knight},
                                                             {271, "bowman", Knight},
                                                             {272, "purpleBowman", Knight},
                                                             {275, "watcherSlime", Slime},
                                                             {277, "frostBat", Bat},
                                                             {278, "devilKnight", Knight},
                                                             {279, "grayPriest", Mage},
                                                             {280, "greenGateKeeper", Knight}});
    return all;
}

const StockMonster* stockMonster(int id) {
    const std::span<const StockMonster> all = stockMonsters();
    const auto found = std::ranges::find(all, id, &StockMonster::id);
    return found == all.end() ? nullptr : &*found;
}

} // namespace puzzlebox::tower
