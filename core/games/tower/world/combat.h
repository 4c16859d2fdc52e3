#pragma once

#include "core/base/divided_up.h"
#include "core/base/names.h"

#include <cstdint>
#include <optional>
#include <utility>

namespace puzzlebox::tower {

/// Wide enough for the product of any two attributes.
using Points = std::int64_t;
inline constexpr Points largestAttribute = 1'000'000'000;

/// The attributes of a hero or a monster, or what an item or a level adds to them.
struct Stats {
    Points hp = 0;
    Points atk = 0;
    Points def = 0;
    Points mdef = 0;

    Stats& operator+=(const Stats& gain) {
        hp += gain.hp;
        atk += gain.atk;
        def += gain.def;
        mdef += gain.mdef;
        return *this;
    }
    bool operator==(const Stats&) const = default;
};

struct Attribute {
    std::string_view key;
    Points Stats::* field;
};
inline constexpr std::array<Attribute, 4> attributes{
    {{"hp", &Stats::hp}, {"atk", &Stats::atk}, {"def", &Stats::def}, {"mdef", &Stats::mdef}}};

enum class Special { FirstStrike, Magic, Solid, DoubleHit };
inline constexpr std::array allSpecials{Special::FirstStrike, Special::Magic, Special::Solid,
                                        Special::DoubleHit};
inline constexpr Names<Special, 4> specialNames{{"first_strike", "magic", "solid", "double_hit"}};

class Specials {
public:
    bool has(Special special) const { return (bits_ & bit(special)) != 0; }
    bool isEmpty() const { return bits_ == 0; }
    void add(Special special) { bits_ |= bit(special); }
    void set(Special special, bool on) {
        bits_ = on ? bits_ | bit(special) : bits_ & ~bit(special);
    }
    bool operator==(const Specials&) const = default;

private:
    static unsigned bit(Special special) { return 1U << std::to_underlying(special); }

    unsigned bits_ = 0;
};

/// What matters about a monster in a fight.
struct Foe {
    Points hp = 1;
    Points atk = 0;
    Points def = 0;
    Specials specials;

    bool operator==(const Foe&) const = default;
};

struct Fight {
    Points turns = 0;
    Points damage = 0;
};

/// How often a monster hits in a fight of so many turns.
inline Points hitsIn(Points turns, Specials specials) {
    return (specials.has(Special::FirstStrike) ? turns : turns - 1) *
           (specials.has(Special::DoubleHit) ? 2 : 1);
}

/// Empty if the hero cannot hurt the monster. Inline, because searches do little else.
inline std::optional<Fight> fight(const Stats& hero, const Foe& foe) {
    if (hero.atk <= foe.def) {
        return std::nullopt;
    }
    const Specials& specials = foe.specials;
    const Points turns =
        specials.has(Special::Solid) ? foe.hp : dividedUp(foe.hp, hero.atk - foe.def);
    const Points blow =
        std::max<Points>(foe.atk - (specials.has(Special::Magic) ? 0 : hero.def), 0);
    return Fight{turns, std::max<Points>(hitsIn(turns, specials) * blow - hero.mdef, 0)};
}

/// The extra attack that shortens the fight, or makes it possible: 0 where there is nothing to
/// save, and empty against a solid monster.
std::optional<Points> criticalAttack(const Stats& hero, const Foe& foe);

/// The least attack that hurts a monster, solid or not.
constexpr Points attackToHurt(const Foe& foe) {
    return foe.def + 1;
}

/// The damage that a gain of attributes would save. Empty if the hero cannot hurt the monster.
std::optional<Points> damageSaved(const Stats& hero, const Foe& foe, const Stats& gain);

} // namespace puzzlebox::tower
