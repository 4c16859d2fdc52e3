#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

/// What may be spent beyond ordinary keys.
enum class Help {
    None,
    GreenKeys,
    /// Also pickaxes and flyers, with one wall or flight for all that lead the same way.
    Tools,
    /// With every wall, so that nothing is missed.
    Everything
};

/// A position without its walking. Picking up is always good and the teleporter is free, so all
/// that is left to choose is which gates to open, in which order.
class GateGraph {
public:
    /// A door, a monster, a wall or a flight.
    struct Gate {
        int step = 0;
        /// Empty for a flight.
        Tile tile;
        /// What it is next to; for a flight, where it starts.
        std::vector<int> regions;
        std::vector<int> gates;
        /// The gate before it on a way with the fewest gates; -1 where there is none.
        int parent = -1;
        /// The region in which a flight lands.
        int landing = -1;

        /// What it uses up, unless it is a monster.
        Item price() const {
            if (isFlight(step)) {
                return Item::Flyer;
            }
            return tile.isWall() ? Item::Pickaxe : tile.item();
        }
    };

    /// Places that can be walked between, on one floor or several. The teleporter leads to the
    /// first.
    struct Region {
        Stats gain;
        Bag carried;
        /// The places of its items.
        std::vector<int> items;
        /// Without flights.
        std::vector<int> gates;
        /// Then the teleporter leads back to it.
        bool hasStairs = false;
    };

    /// The tower must outlive the graph, and the boss must be alive.
    GateGraph(const Tower& tower, const State& state, Help help);

    const Tower& tower() const { return *tower_; }
    const Hero& hero() const { return hero_; }
    /// Doors and monsters, then walls, then flights.
    const std::vector<Gate>& gates() const { return gates_; }
    int firstWall() const { return firstWall_; }
    int firstFlight() const { return firstFlight_; }
    const std::vector<Region>& regions() const { return regions_; }
    /// The hero's region: the first, unless he has flown.
    int start() const { return start_; }
    int boss() const { return boss_; }
    /// In hand, and anywhere in the tower.
    int supplyOf(Item carried) const;

    /// The gates that make these steps, in that order. Steps that have none are left out.
    std::vector<int> gatesAt(std::span<const int> steps) const;
    std::vector<int> stepsOf(std::span<const int> gates) const;

private:
    void addRegion(const State& state, std::vector<int> places);
    Gate gateFor(int place, Tile tile) const;
    void addGate(Gate gate);
    void addWalls(const State& state, Help help);
    void addFlights(const State& state);
    void findParents();

    const Tower* tower_;
    Hero hero_;
    std::vector<Gate> gates_;
    std::vector<Region> regions_;
    /// By place; -1 for none.
    std::vector<int> gateAt_;
    std::vector<int> flightTo_;
    std::vector<int> regionAt_;
    int firstWall_ = 0;
    int firstFlight_ = 0;
    int start_ = 0;
    int boss_ = 0;
};

} // namespace puzzlebox::tower
