#pragma once

#include "core/games/tower/world/tower.h"
#include "core/model/settings.h"

namespace puzzlebox::tower {

/// The build of a monster, in per cent; the tuner then scales HP and attack together.
struct MonsterTemplate {
    /// Of the hero's attack.
    int hp = 400;
    /// Of a fifth of the basic potion: what one hit takes.
    int atk = 100;
    /// Of the hero's attack.
    int def = 30;
    /// Drawn at random where these are empty.
    std::optional<Specials> specials;
    std::optional<Look> look;
    std::string name;
    Picture picture;

    static constexpr int largestRate = 2000;
    static constexpr int largestDefence = 90;

    bool operator==(const MonsterTemplate&) const = default;
};

/// What the author has settled about one monster; 0 leaves a thing to the generator.
struct MonsterOrder {
    int motaId = 0;
    /// From 1.
    int floor = 0;

    bool operator==(const MonsterOrder&) const = default;
};

/// A potion, a tier of a gem or a piece of equipment.
struct Boost : Stats {
    Picture picture;

    bool operator==(const Boost&) const = default;
};

inline constexpr int largestStartHp = 1'000'000;
inline constexpr int mostCarriedAtStart = 99;
inline constexpr int largestGain = 100'000;
inline constexpr int mostEquips = 2 * familySize;
/// The names of the gems in a parameter file.
inline constexpr std::array gemKeys{"redJewel", "blueJewel", "greenJewel", "yellowJewel"};

/// Other equipment is a shield.
inline bool isSword(const Stats& equip) {
    return equip.atk >= equip.def + equip.mdef;
}

/// All that a tower is made from. The numbers are the rows of `numberParams`.
struct Params {
    int floors = 0;
    int monsters = 0;
    int rooms = 0;
    /// In per cent: how much more each stage gives and costs than the one before.
    int growth = 0;
    /// In per cent of the damage taken so far: the HP that the par route has to spare.
    int slack = 0;
    /// In per cent: how often random play may win.
    int luck = 0;
    int atk = 0;
    int atkGrowth = 0;
    int def = 0;
    int defGrowth = 0;
    int mdef = 0;
    int mdefGrowth = 0;
    /// What an ordinary room of the first stage costs on average, in points.
    int pointBase = 0;
    /// What things are worth, in points. An item that is worth none is left out of the tower.
    int hpValue = 0;
    int atkValue = 0;
    int defValue = 0;
    int mdefValue = 0;
    int yellowKeyValue = 0;
    int blueKeyValue = 0;
    int redKeyValue = 0;
    int greenKeyValue = 0;
    int pickaxeValue = 0;
    int flyerValue = 0;
    int startX = 0;
    int startY = 0;
    int bossDoors = 0;

    /// 0 for as much as the par route needs.
    int startHp = 0;
    /// Empty for the standard count; see `startCount`.
    std::array<std::optional<int>, carriedCount> startBag;

    /// By monster. It may be shorter than `monsters`, and what goes beyond that is ignored.
    std::vector<MonsterOrder> roster;
    std::vector<MonsterTemplate> templates;
    /// Red, blue, yellow and green, as on the first floor. The first is the basic potion.
    std::vector<Boost> potions;
    /// Red, blue, green and yellow, each with its tiers from the bottom of the tower up.
    std::array<std::vector<Boost>, familySize> gems;
    /// Swords and shields, each kind in the order in which it is to be found.
    std::vector<Boost> equips;
    std::array<Picture, carriedCount> carriedPictures;
    std::array<Picture, keyCount> doorPictures;

    /// With the standard templates and items.
    static Params from(const Settings& settings);
    Settings settings() const;

    int startCount(Item carried) const;
    /// Whether the author has chosen the hero's HP, or any of what he carries.
    bool setsStart() const;
    /// Of a monster, if they share the floors evenly.
    int evenFloor(int row) const { return row * floors / monsters + 1; }
    /// The roster's entry, with a floor in any case.
    MonsterOrder orderOf(int row) const;

    Points valueOf(const Stats& gain) const;
    Points valueOf(Item carried) const;
    /// What each key is worth in HP.
    std::array<Points, keyCount> keyPrices() const;
    /// An amount of the first stage, as it is at a later one.
    Points grown(Points amount, int stage) const;
    /// What a stage's gems are to add.
    Stats growthAt(int stage) const;

    bool operator==(const Params&) const = default;
};

struct NumberParam {
    Setting setting;
    /// Its place in a parameter file, as in "initState.atk.0".
    std::string_view path;
    int Params::* field;
};

std::span<const NumberParam> numberParams();
const SettingsTable& settingsTable();
/// "“Floors” (mapCount)", for a message that says what to change.
Message nameOf(int Params::* field);

} // namespace puzzlebox::tower
