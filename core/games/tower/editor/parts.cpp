#include "core/games/tower/editor/parts.h"

namespace puzzlebox::tower {

Stats standardGain(Item item) {
    constexpr std::array<Stats, itemCount - carriedCount> gains{{{.atk = 2},
                                                                 {.def = 2},
                                                                 {.mdef = 5},
                                                                 {100, 1, 1, 5},
                                                                 {100},
                                                                 {250},
                                                                 {500},
                                                                 {800},
                                                                 {.atk = 10},
                                                                 {.atk = 20},
                                                                 {.atk = 40},
                                                                 {.atk = 80},
                                                                 {.def = 10},
                                                                 {.def = 20},
                                                                 {.def = 40},
                                                                 {.def = 80}}};
    return isCarried(item) ? Stats() : gains[indexOf(item) - carriedCount];
}

Floor blankFloor(Zone zone, std::optional<int> stairsDown) {
    Floor floor{.zone = zone};
    for (int cell = 0; cell < cellCount; ++cell) {
        floor.tiles[cell] = isBorder(cell) ? Tile{Tile::Kind::SolidWall} : Tile();
    }
    floor.tiles[stairsDown && !isBorder(*stairsDown) ? *stairsDown : cellAt(side / 2, side - 2)] = {
        Tile::Kind::Down};
    return floor;
}

Tower blankTower() {
    const auto monster = [](Foe foe, Look look, std::optional<Special> special = {}) {
        if (special) {
            foe.specials.add(*special);
        }
        return Monster{foe, 1, 0, look};
    };
    Tower tower{.floors = {blankFloor(Zone::Dungeon)},
                .monsters = {monster({35, 22, 2}, {Species::Slime}),
                             monster({40, 26, 3}, {Species::Bat}, Special::FirstStrike),
                             monster({60, 28, 4}, {Species::Skeleton}),
                             monster({45, 20, 3}, {Species::Mage}, Special::Magic),
                             monster({8, 30, 11}, {Species::Golem}, Special::Solid),
                             monster({60, 24, 6}, {Species::Knight}, Special::DoubleHit),
                             monster({70, 50, 4}, {Species::Dragon, Rank::King})},
                .hero = {{600, 10, 10}}};
    for (int index = carriedCount; index < itemCount; ++index) {
        tower.gains[index] = {standardGain(itemAt(index))};
    }
    tower[cellAt(side / 2, 1)] = Tile::monster(tower.boss());
    return tower;
}

} // namespace puzzlebox::tower
