#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// What may be spent beyond ordinary keys. No search uses the centre flyer.
enum class Help { None, GreenKeys, GreenKeysAndPickaxes };

/// A position without its walking. Picking up is always good and the teleporter is free, so all
/// that is left to choose is which gates to open, in which order.
class GateGraph {
public:
    struct Gate {
        int place = 0;
        /// A door, a monster or a wall.
        Tile tile;
        /// What it is next to.
        std::vector<int> regions;
        std::vector<int> gates;
        /// The gate before it on a way with the fewest gates; -1 where there is none.
        int parent = -1;

        /// What a door or a wall uses up.
        Item price() const { return tile.isWall() ? Item::Pickaxe : tile.item(); }
    };

    /// Places that can be walked between, on one floor or several. The hero is in the first.
    struct Region {
        Stats gain;
        Bag carried;
        /// The places of its items.
        std::vector<int> items;
        std::vector<int> gates;
    };

    /// The tower must outlive the graph, and the boss must be alive.
    GateGraph(const Tower& tower, const State& state, Help help);

    const Tower& tower() const { return *tower_; }
    const Hero& hero() const { return hero_; }
    /// Doors and monsters come before walls.
    const std::vector<Gate>& gates() const { return gates_; }
    int firstWall() const { return firstWall_; }
    const std::vector<Region>& regions() const { return regions_; }
    int boss() const { return boss_; }

    /// The gates that stand at these places, in that order.
    std::vector<int> gatesAt(std::span<const int> places) const;
    std::vector<int> placesOf(std::span<const int> gates) const;

private:
    void addRegion(const State& state, std::vector<int> places);
    Gate gateFor(int place, Tile tile) const;
    void addGate(Gate gate);
    void findParents();

    const Tower* tower_;
    Hero hero_;
    std::vector<Gate> gates_;
    std::vector<Region> regions_;
    /// By place; -1 for none.
    std::vector<int> gateAt_;
    std::vector<int> regionAt_;
    int firstWall_ = 0;
    int boss_ = 0;
};

} // namespace puzzlebox::tower
