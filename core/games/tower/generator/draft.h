#pragma once

#include "core/base/rng.h"
#include "core/games/tower/generator/params.h"

namespace puzzlebox::tower {

inline constexpr int stagesPerLevel = 2;

/// An opening between two rooms of a floor.
struct Passage {
    /// Where its gate stands.
    int cell = 0;
    std::array<int, 2> rooms{};
    /// The gate stands one step inside the second room, behind an open doorway.
    bool recessed = false;
    /// On the shortest way between the stairs.
    bool main = false;
    /// The room whose cost it carries; -1 until one claims it.
    int owner = -1;

    int beyond(int room) const { return rooms[0] == room ? rooms[1] : rooms[0]; }
};

struct RoomPlan : Room {
    int floor = 0;
    std::vector<int> passages;
    /// Those through which a hero can arrive for the first time.
    std::vector<int> inward;
    /// The passage that a shortest way from the stairs arrives by; -1 for none.
    int way = -1;
    int depth = 0;
    bool onMainPath = false;

    /// The stage at which it can be taken: its own, or that of a later room in front of it.
    int due = 0;
    /// In points. The reward counts down as items are dealt.
    Points cost = 0;
    Points reward = 0;
    /// The cells of monsters that stand inside.
    std::vector<int> guards;
    std::vector<Item> items;

    int size() const { return static_cast<int>(cells.size()); }
    /// Whether it can hold one more item. A room that is walked through stays half empty.
    bool hasSpace() const;
};

struct FloorPlan {
    int down = 0;
    int up = 0;
    std::vector<RoomPlan> rooms;
    std::vector<Passage> passages;
    /// By cell; -1 for walls and passages.
    std::array<int, cellCount> roomAt{};
    std::array<Tile, cellCount> tiles{};

    bool isStairs(int cell) const { return cell == down || cell == up; }
    /// How many passages lie between a room and each other one, if `without` is not entered; -1
    /// for those that cannot be reached.
    std::vector<int> distancesFrom(int room, int without = -1) const;
    /// The cells of a room that are next to a cell.
    std::vector<int> cellsBeside(int cell, int room) const;
};

/// One piece of equipment, and when it is to be found.
struct Equip {
    Item item = Item::Sword1;
    int stage = 0;
};

/// A tower while it is being made. Stages count from 0, like floors.
struct Draft {
    const Params& params;
    Rng& rng;
    Tower tower;
    std::vector<Equip> equips;
    Look bossLook;
    /// Without the boss's.
    std::vector<FloorPlan> floors;
    /// The places of the gates in the order that the design intends, for which the keys suffice.
    std::vector<int> witness;

    /// Every room that has a way in, by due stage; none comes before the room in front of it.
    std::vector<RoomPlan*> roomsInOrder();
    Points basicPotion(int stage) const { return tower.expected[stage].hp; }
    /// In points, as the reward of a room.
    Points valueIn(const RoomPlan& room, Item item) const;
    void give(RoomPlan& room, Item item) const;
};

/// A normal variable, by the sum of twelve uniform ones, so that it is the same everywhere.
Points drawNormal(Rng& rng, Points mean, Points deviation);

/// Runs of about three floors, as first and one past the last. Each has one control room.
std::vector<std::pair<int, int>> segmentsOf(int floors);

} // namespace puzzlebox::tower
