#pragma once

#include "core/base/names.h"

#include <cstdint>
#include <cstdlib>
#include <utility>

namespace puzzlebox::tower {

/// A cell is y × side + x on its floor, and a place is floor × cellCount + cell in the tower.
/// Floors count from 0 in the code, and from 1 wherever a player reads them.
inline constexpr int side = 13;
inline constexpr int cellCount = side * side;
/// With the boss's.
inline constexpr int mostFloors = 21;

constexpr int cellAt(int x, int y) {
    return y * side + x;
}
constexpr int placeAt(int floor, int cell) {
    return floor * cellCount + cell;
}
constexpr int floorOf(int place) {
    return place / cellCount;
}
constexpr int cellOf(int place) {
    return place % cellCount;
}
// These take a cell or a place.
constexpr int columnOf(int place) {
    return place % side;
}
constexpr int rowOf(int place) {
    return cellOf(place) / side;
}
constexpr bool isBorder(int place) {
    return columnOf(place) % (side - 1) == 0 || rowOf(place) % (side - 1) == 0;
}

inline int stepsBetween(int from, int to) {
    return std::abs(columnOf(from) - columnOf(to)) + std::abs(rowOf(from) - rowOf(to));
}

enum class Direction : std::uint8_t { Up, Down, Left, Right };
inline constexpr std::array directions{Direction::Up, Direction::Down, Direction::Left,
                                       Direction::Right};

/// The next cell or place on the same floor; empty at the edge.
constexpr std::optional<int> beside(int place, Direction direction) {
    constexpr std::array across{0, 0, -1, 1};
    constexpr std::array down{-1, 1, 0, 0};
    const int x = columnOf(place) + across[std::to_underlying(direction)];
    const int y = rowOf(place) + down[std::to_underlying(direction)];
    if (x < 0 || x >= side || y < 0 || y >= side) {
        return std::nullopt;
    }
    return placeAt(floorOf(place), cellAt(x, y));
}

/// Those up to the flyer are carried; the others raise attributes at once.
enum class Item : std::uint8_t {
    YellowKey,
    BlueKey,
    RedKey,
    GreenKey,
    Pickaxe,
    Flyer,
    RedGem,
    BlueGem,
    GreenGem,
    YellowGem,
    RedPotion,
    BluePotion,
    YellowPotion,
    GreenPotion,
    Sword1,
    Sword2,
    Sword3,
    Sword4,
    Shield1,
    Shield2,
    Shield3,
    Shield4,
};
inline constexpr int keyCount = 4;
inline constexpr int carriedCount = 6;
inline constexpr int itemCount = 22;
/// How many gems, potions, swords and shields there are of each.
inline constexpr int familySize = 4;

inline constexpr Names<Item, itemCount> itemNames{
    {"yellow_key",    "blue_key",     "red_key",   "green_key",  "pickaxe",    "flyer",
     "red_gem",       "blue_gem",     "green_gem", "yellow_gem", "red_potion", "blue_potion",
     "yellow_potion", "green_potion", "sword1",    "sword2",     "sword3",     "sword4",
     "shield1",       "shield2",      "shield3",   "shield4"}};

constexpr int indexOf(Item item) {
    return std::to_underlying(item);
}
constexpr Item itemAt(int index) {
    return static_cast<Item>(index);
}
constexpr Item itemAfter(Item first, int offset) {
    return itemAt(indexOf(first) + offset);
}
constexpr bool isCarried(Item item) {
    return indexOf(item) < carriedCount;
}
constexpr bool isPotion(Item item) {
    return item >= Item::RedPotion && item <= Item::GreenPotion;
}

struct Tile {
    /// A pickaxe breaks a Wall, but not a SolidWall.
    enum class Kind : std::uint8_t { Empty, Wall, SolidWall, Up, Down, Door, Pickup, Monster };

    Kind kind = Kind::Empty;
    /// The item, the key of a door, or the monster's row in the tower's list.
    std::uint8_t index = 0;

    static constexpr Tile door(Item key) { return {Kind::Door, std::to_underlying(key)}; }
    static constexpr Tile pickup(Item item) { return {Kind::Pickup, std::to_underlying(item)}; }
    static constexpr Tile monster(int row) {
        return {Kind::Monster, static_cast<std::uint8_t>(row)};
    }

    constexpr Item item() const { return itemAt(index); }
    constexpr bool isWall() const { return kind == Kind::Wall || kind == Kind::SolidWall; }
    /// Doors and monsters: what has a price.
    constexpr bool isGate() const { return kind == Kind::Door || kind == Kind::Monster; }
    constexpr bool isWalkable() const { return !isWall() && !isGate(); }

    bool operator==(const Tile&) const = default;
};

} // namespace puzzlebox::tower
