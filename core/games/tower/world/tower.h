#pragma once

#include "core/games/tower/world/combat.h"
#include "core/games/tower/world/look.h"
#include "core/games/tower/world/move.h"
#include "core/games/tower/world/picture.h"
#include "core/games/tower/world/zone.h"

namespace puzzlebox::tower {

/// With the boss.
inline constexpr int mostMonsters = 37;
inline constexpr int longestName = 24;

struct Monster : Foe {
    Points exp = 0;
    /// The stage for which it was tuned.
    int stage = 0;
    Look look;
    /// Empty for the name that goes with its look.
    std::string name;
    /// Drawn in place of its look.
    Picture picture;
    /// The StockMonster that stands for it in an export; 0 leaves that to its look.
    int motaId = 0;

    bool operator==(const Monster&) const = default;
};

struct Level {
    /// All the experience that it takes, from the start.
    Points exp = 0;
    Stats gain;

    bool operator==(const Level&) const = default;
};

/// How many of each carried item.
struct Bag {
    std::array<int, carriedCount> counts{};

    int& operator[](Item item) { return counts[indexOf(item)]; }
    int operator[](Item item) const { return counts[indexOf(item)]; }
    bool operator==(const Bag&) const = default;
};

struct Hero : Stats {
    Points exp = 0;
    /// How many levels have been gained.
    int level = 0;
    Bag bag;

    void gainExperience(Points amount, std::span<const Level> levels) {
        exp += amount;
        for (; level < std::ssize(levels) && exp >= levels[level].exp; ++level) {
            *this += levels[level].gain;
        }
    }
    bool operator==(const Hero&) const = default;
};

/// A room's part in its floor's graph. A cut is the only way to some rooms; a main cut, to the
/// stairs.
enum class RoomType { Leaf, Cut, CutOfMain, Normal, Isolate, Source, Terminal };
inline constexpr Names<RoomType, 7> roomTypeNames{
    {"leaf", "cut", "cut_of_main", "normal", "isolate", "source", "terminal"}};

enum class RoomRole { Ordinary, Equipment, Control };
inline constexpr Names<RoomRole, 3> roomRoleNames{{"ordinary", "equipment", "control"}};

enum class EntryType { Normal, SeveralForOne, OneForSeveral };
inline constexpr Names<EntryType, 3> entryTypeNames{
    {"normal", "several_for_one", "one_for_several"}};

/// A way into a room: the gaps in its wall, and the cells of the room that they lead to.
struct Entry {
    std::vector<int> gaps;
    std::vector<int> inner;

    EntryType type() const {
        if (gaps.size() > 1) {
            return EntryType::SeveralForOne;
        }
        return inner.size() > 1 ? EntryType::OneForSeveral : EntryType::Normal;
    }
    bool operator==(const Entry&) const = default;
};

/// How a floor was designed. The rules never look at it.
struct Room {
    RoomType type = RoomType::Normal;
    RoomRole role = RoomRole::Ordinary;
    /// When in the game it is meant to be taken, counted in floors.
    int stage = 0;
    std::vector<int> cells;
    std::vector<Entry> entries;

    bool operator==(const Room&) const = default;
};

struct Floor {
    std::array<Tile, cellCount> tiles{};
    std::vector<Room> rooms;
    Zone zone = Zone::Dungeon;

    /// The first cell with this tile.
    std::optional<int> find(Tile tile) const;
    bool operator==(const Floor&) const = default;
};

/// Every floor has stairs down, and all but the top one have stairs up. The hero starts on the
/// lowest stairs, which lead nowhere. The last monster is the boss, and stands in one place.
struct Tower {
    std::vector<Floor> floors;
    std::vector<Monster> monsters;
    /// For each item, its tiers from the bottom up; they share the floors evenly.
    std::array<std::vector<Stats>, itemCount> gains;
    /// The author's own, in tiers like the gains, and by the key that opens the door.
    std::array<std::vector<Picture>, itemCount> itemPictures;
    std::array<Picture, keyCount> doorPictures;
    std::vector<Level> levels;
    Hero hero;
    /// The cell of the top floor in which stairs appear after the win.
    std::optional<int> exit;

    /// The hero whom the design expects at each stage, with that stage's basic potion as his HP.
    std::vector<Stats> expected;
    /// The settings that it was made from, as text.
    std::string settings;
    /// For a drill: a hash of the position that it was cut from, which is then its identity.
    std::string cutFrom;

    /// A winning route, and the HP with which it ends.
    Route par;
    Points parHp = 0;

    int floorCount() const { return static_cast<int>(floors.size()); }
    int placeCount() const { return floorCount() * cellCount; }
    int boss() const { return static_cast<int>(monsters.size()) - 1; }
    Tile& operator[](int place) { return floors[floorOf(place)].tiles[cellOf(place)]; }
    Tile operator[](int place) const { return floors[floorOf(place)].tiles[cellOf(place)]; }

    int stairsDown(int floor) const;
    int stairsUp(int floor) const;
    /// Where stairs lead. Empty for any other place.
    std::optional<int> across(int place) const;
    Stats gain(Item item, int floor) const;
    /// Empty where the standard sprite is drawn.
    Picture pictureOf(Tile tile, int floor) const;

    bool operator==(const Tower&) const = default;
};

} // namespace puzzlebox::tower
