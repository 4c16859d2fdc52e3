#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

constexpr Points bossFights = 5;
/// Nobody fights every monster: a level comes with this much of the experience up to its stage,
/// and the boss expects this much of all there is.
constexpr Points percentForLevel = 70;
constexpr Points percentAtBoss = 80;

Points experienceOn(const Tower& tower, int floors) {
    Points exp = 0;
    for (int place = 0; place < placeAt(floors, 0); ++place) {
        exp +=
            tower[place].kind == Tile::Kind::Monster ? tower.monsters[tower[place].index].exp : 0;
    }
    return exp;
}

/// With the items that need no help, and the levels that his fights bring.
Hero heroAtTheTop(const Draft& draft) {
    const Tower& tower = draft.tower;
    Hero hero = tower.hero;
    for (const FloorPlan& floor : draft.floors) {
        for (const RoomPlan& room : floor.rooms) {
            if (room.role != RoomRole::Control && room.type != RoomType::Isolate) {
                for (const Item item : room.items) {
                    hero += tower.gain(item, room.floor);
                }
            }
        }
    }
    hero.gainExperience(experienceOn(tower, draft.params.floors) * percentAtBoss / 100,
                        tower.levels);
    return hero;
}

} // namespace

void sizeBoss(Draft& draft) {
    Tower& tower = draft.tower;
    Points least = 0;
    for (int index = 0; index < std::ssize(tower.levels); ++index) {
        least = std::max(least + 1,
                         experienceOn(tower, (index + 1) * stagesPerLevel) * percentForLevel / 100);
        tower.levels[index].exp = least;
    }
    const Hero hero = heroAtTheTop(draft);
    const int stage = draft.params.floors;
    // From a brute with a short, heavy fight to an armoured one that every point of attack tells
    // on.
    const Points turns = draft.rng.between(9, 15);
    Foe boss{.def = hero.atk * draft.rng.between(35, 60) / 100,
             .specials = specialsOf(draft.bossLook.species)};
    boss.hp = boss.specials.has(Special::Solid) ? turns : turns * (hero.atk - boss.def);
    boss.atk = (bossFights * draft.basicPotion(stage) + hero.mdef) / hitsIn(turns, boss.specials) +
               (boss.specials.has(Special::Magic) ? 0 : hero.def);
    tower.monsters.push_back({boss, 0, stage, draft.bossLook});
}

} // namespace puzzlebox::tower
