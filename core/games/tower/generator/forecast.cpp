#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

void setPotions(Draft& draft) {
    const Params& params = draft.params;
    for (int kind = 0; kind < std::ssize(params.potions); ++kind) {
        std::vector<Stats>& tiers = draft.tower.gains[indexOf(Item::RedPotion) + kind];
        for (int floor = 0; floor < (params.growth > 0 ? params.floors + 1 : 1); ++floor) {
            Stats gain = params.potions[kind];
            // It grows in fives, which are easier to add up.
            gain.hp += (params.grown(gain.hp, floor) - gain.hp + 2) / 5 * 5;
            tiers.push_back(gain);
        }
    }
}

/// Each kind is spread over the stages, so that a better piece comes after a worse one.
void scheduleEquipment(Draft& draft) {
    const Params& params = draft.params;
    for (const Item first : {Item::Sword1, Item::Shield1}) {
        std::vector<Stats> pieces = params.equips;
        std::erase_if(pieces, [first](const Stats& gain) {
            return isSword(gain) != (first == Item::Sword1);
        });
        const int count = static_cast<int>(pieces.size());
        // What is found in the last stage would matter only against the boss.
        const int stages = std::max(params.floors - 1, 1);
        for (int index = 0; index < count; ++index) {
            const int stage = (index * stages + draft.rng.below(stages)) / count;
            draft.equips.push_back({itemAfter(first, index), stage});
            draft.tower.gains[indexOf(first) + index] = {pieces[index]};
        }
    }
}

} // namespace

void forecast(Draft& draft) {
    const Params& params = draft.params;
    Tower& tower = draft.tower;
    tower.floors.resize(params.floors + 1);
    setPotions(draft);
    std::ranges::copy(params.gems, tower.gains.begin() + indexOf(Item::RedGem));
    scheduleEquipment(draft);

    Stats hero{6 * params.potions.front().hp, params.atk, params.def, params.mdef};
    tower.hero = {hero};
    tower.hero.bag[Item::YellowKey] = params.yellowKeyValue > 0 ? 1 : 0;
    for (int stage = 0; stage <= params.floors; ++stage) {
        hero.hp = tower.gain(Item::RedPotion, stage).hp;
        tower.expected.push_back(hero);
        const Stats growth = params.growthAt(stage);
        hero += growth;
        for (const Equip& equip : draft.equips) {
            hero += equip.stage == stage ? tower.gain(equip.item, 0) : Stats();
        }
        if (stage % stagesPerLevel == stagesPerLevel - 1 && stage < params.floors) {
            tower.levels.push_back(
                {.gain = {.atk = dividedUp(growth.atk, 3), .def = dividedUp(growth.def, 3)}});
            hero += tower.levels.back().gain;
        }
    }
}

} // namespace puzzlebox::tower
