#include "core/games/tower/world/combat.h"

namespace puzzlebox::tower {

std::optional<Points> criticalAttack(const Stats& hero, const Foe& foe) {
    if (foe.specials.has(Special::Solid)) {
        return std::nullopt;
    }
    const std::optional<Fight> now = fight(hero, foe);
    if (!now) {
        return attackToHurt(foe) - hero.atk;
    }
    if (now->turns == 1 || now->damage == 0) {
        return 0;
    }
    return dividedUp(foe.hp, now->turns - 1) + foe.def - hero.atk;
}

std::optional<Points> damageSaved(const Stats& hero, const Foe& foe, const Stats& gain) {
    const std::optional<Fight> now = fight(hero, foe);
    if (!now) {
        return std::nullopt;
    }
    Stats stronger = hero;
    stronger += gain;
    return now->damage - fight(stronger, foe)->damage;
}

} // namespace puzzlebox::tower
