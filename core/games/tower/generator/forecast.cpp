#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// An item with no picture in any tier has no list, so that a tower without pictures stores none.
void setPictures(Tower& tower, Item item, const std::vector<Picture>& tiers) {
    if (!std::ranges::all_of(tiers, &Picture::isEmpty)) {
        tower.itemPictures[indexOf(item)] = tiers;
    }
}

void setGemsAndCarried(Draft& draft) {
    const Params& params = draft.params;
    Tower& tower = draft.tower;
    for (int kind = 0; kind < familySize; ++kind) {
        const Item gem = itemAfter(Item::RedGem, kind);
        const std::vector<Boost>& tiers = params.gems[kind];
        tower.gains[indexOf(gem)].assign(tiers.begin(), tiers.end());
        std::vector<Picture> pictures(tiers.size());
        std::ranges::transform(tiers, pictures.begin(), &Boost::picture);
        setPictures(tower, gem, pictures);
    }
    for (int index = 0; index < carriedCount; ++index) {
        setPictures(tower, itemAt(index), {params.carriedPictures[index]});
    }
    tower.doorPictures = params.doorPictures;
}

void setPotions(Draft& draft) {
    const Params& params = draft.params;
    for (int kind = 0; kind < std::ssize(params.potions); ++kind) {
        setPictures(draft.tower, itemAfter(Item::RedPotion, kind), {params.potions[kind].picture});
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
        std::vector<Boost> pieces = params.equips;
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
            setPictures(draft.tower, itemAfter(first, index), {pieces[index].picture});
        }
    }
}

} // namespace

void forecast(Draft& draft) {
    const Params& params = draft.params;
    Tower& tower = draft.tower;
    tower.floors.resize(params.floors + 1);
    setPotions(draft);
    setGemsAndCarried(draft);
    scheduleEquipment(draft);

    Stats hero{params.startHp > 0 ? params.startHp : 6 * params.potions.front().hp, params.atk,
               params.def, params.mdef};
    tower.hero = {hero};
    for (int index = 0; index < carriedCount; ++index) {
        tower.hero.bag.counts[index] = params.startCount(itemAt(index));
    }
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
