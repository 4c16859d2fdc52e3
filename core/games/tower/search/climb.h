#pragma once

#include "core/games/tower/search/gate_graph.h"

namespace puzzlebox::tower {

/// A hero on a gate graph. He may run into debt, of HP and of keys, so that a search can tell a
/// near miss from a hopeless order.
///
/// A flight puts him on an island. He can open its gates until he opens one elsewhere; then it is
/// out of reach again, unless he has found stairs there or joined it to the rest.
class Climb {
public:
    explicit Climb(const GateGraph& graph);

    void restart();
    const Hero& hero() const { return hero_; }

    /// Shut, and within reach.
    bool isExposed(int gate) const {
        return gates_[gate] == Reach::None && reachOf(gate) >= Reach::Island;
    }
    /// Every region that has been entered, in that order.
    const std::vector<int>& entered() const { return entered_; }

    /// The HP that a monster costs now. Empty if it cannot be hurt.
    std::optional<Points> damageAt(int gate) const;
    bool canAfford(int gate) const;
    /// Whether an exposed door, wall or flight leads only to what is within reach already.
    bool isPointless(int gate) const;

    /// Pays for an exposed gate, and picks up all that lies behind it.
    void open(int gate);

    Points damageTaken() const { return damageTaken_; }
    /// The extra HP at the start with which he would have survived.
    Points missingHp() const { return missingHp_; }
    /// The keys and tools that he lacked, and the points of attack.
    Points missingMeans() const { return missingMeans_; }
    /// The first gate for which he lacked a key or a tool.
    std::optional<int> firstUnpaid() const { return firstUnpaid_; }

private:
    /// Of a region that was entered, or a gate that was opened.
    enum class Reach : std::uint8_t { None, Left, Island, Home };

    /// The best among a gate's neighbours.
    Reach reachOf(int gate) const {
        const GateGraph::Gate& node = graph_.gates()[gate];
        Reach best = Reach::None;
        for (const int region : node.regions) {
            best = std::max(best, regions_[region]);
        }
        if (best != Reach::Home) {
            for (const int other : node.gates) {
                best = std::max(best, gates_[other]);
            }
        }
        return best;
    }

    void defeat(const Monster& monster);
    void pass(int gate, Reach reach);
    void enter(int region, Reach reach);
    void loot(int region);
    void land(int region);
    void endOuting(Reach island);

    const GateGraph& graph_;
    Hero hero_;
    std::vector<Reach> gates_;
    std::vector<Reach> regions_;
    std::vector<int> entered_;
    bool onIsland_ = false;
    bool foundStairs_ = false;
    /// A hero who starts on an island has yet to pick up what lies by the stairs.
    bool homeIsLooted_ = false;
    Points damageTaken_ = 0;
    Points missingHp_ = 0;
    Points missingMeans_ = 0;
    std::optional<int> firstUnpaid_;
};

} // namespace puzzlebox::tower
