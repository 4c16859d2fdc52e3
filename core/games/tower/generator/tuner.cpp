#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// Grows the template's HP and attack together, and returns the length of the first fight that
/// costs `target`.
Points turnsFor(const MonsterTemplate& build, Specials specials, const Stats& hero, Points target) {
    const Points blows = specials.has(Special::DoubleHit) ? 2 : 1;
    Points turns = 2;
    for (Points degree = 10; turns < 30; degree += 5) {
        turns = std::clamp<Points>(dividedUp(build.hp * degree, 100 * (100 - build.def)), 2, 30);
        const Points hit = blows * hero.hp * build.atk * degree / (5 * 100 * 100);
        if ((turns - 1) * hit >= target) {
            break;
        }
    }
    return turns;
}

/// A monster that falls in exactly `turns`, and in one fewer with up to `reach` more attack.
Foe lasting(Points turns, Foe foe, const Stats& hero, Points reach, Rng& rng) {
    if (foe.specials.has(Special::Solid)) {
        foe.hp = turns;
        return foe;
    }
    const Points blow = hero.atk - foe.def;
    const Points most = std::clamp<Points>(reach * (turns - 1), 1, blow);
    foe.hp = (turns - 1) * blow + 1 + rng.below(static_cast<int>(most));
    return foe;
}

} // namespace

Foe tuneMonster(const MonsterTemplate& build, Specials specials, const Stats& hero, Points reach,
                Rng& rng) {
    const Points potion = hero.hp;
    const Points target = potion * rng.between(85, 115) / 100;
    const Foe shape{.def = hero.atk * build.def / 100, .specials = specials};
    // Attack is a whole number, so a long fight may step over the range; a shorter one cannot.
    for (Points turns = turnsFor(build, specials, hero, target);; --turns) {
        Foe foe = lasting(turns, shape, hero, reach, rng);
        const Points hits = hitsIn(turns, specials);
        const bool last = turns == 2;
        const Points aim = (last && potion < 100 ? potion : target) + hero.mdef;
        foe.atk = (aim + hits / 2) / hits + (specials.has(Special::Magic) ? 0 : hero.def);
        if (last || 5 * std::abs(fight(hero, foe)->damage - potion) <= potion) {
            return foe;
        }
    }
}

} // namespace puzzlebox::tower
