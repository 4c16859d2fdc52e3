#pragma once

#include "core/games/tower/search/gate_graph.h"

namespace puzzlebox::tower {

/// A hero on a gate graph. He may run into debt, of HP and of keys, so that a search can tell a
/// near miss from a hopeless order.
class Climb {
public:
    explicit Climb(const GateGraph& graph);
    void restart();

    const Hero& hero() const { return hero_; }
    bool isExposed(int gate) const { return marks_[gate] == Mark::Exposed; }
    bool isOpen(int gate) const { return marks_[gate] == Mark::Open; }
    /// Every gate that has come within reach, and every region entered, in that order.
    const std::vector<int>& exposed() const { return exposed_; }
    const std::vector<int>& entered() const { return entered_; }

    /// The HP that a monster costs now. Empty if it cannot be hurt.
    std::optional<Points> damageAt(int gate) const;
    bool canAfford(int gate) const;
    /// Pays for an exposed gate, and picks up all that lies behind it.
    void open(int gate);

    Points damageTaken() const { return damageTaken_; }
    /// The extra HP at the start with which he would have survived.
    Points missingHp() const { return missingHp_; }
    /// The keys that he lacked, and the points of attack.
    Points missingMeans() const { return missingMeans_; }

private:
    enum class Mark : std::uint8_t { Hidden, Exposed, Open };

    void defeat(const Monster& monster);
    void enter(int region);
    void expose(const std::vector<int>& gates);

    const GateGraph& graph_;
    Hero hero_;
    std::vector<Mark> marks_;
    std::vector<std::uint8_t> isEntered_;
    std::vector<int> exposed_;
    std::vector<int> entered_;
    Points damageTaken_ = 0;
    Points missingHp_ = 0;
    Points missingMeans_ = 0;
};

} // namespace puzzlebox::tower
