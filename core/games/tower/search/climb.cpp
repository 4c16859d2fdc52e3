#include "core/games/tower/search/climb.h"

namespace puzzlebox::tower {
namespace {

/// Beyond any hero's HP, and small enough to be summed and weighted.
constexpr Points hopelessDamage = 4000 * largestAttribute;

} // namespace

Climb::Climb(const GateGraph& graph) : graph_(graph) {
    restart();
}

void Climb::restart() {
    hero_ = graph_.hero();
    gates_.assign(graph_.gates().size(), Reach::None);
    regions_.assign(graph_.regions().size(), Reach::None);
    entered_.clear();
    firstUnpaid_.reset();
    damageTaken_ = missingHp_ = missingMeans_ = 0;
    regions_.front() = Reach::Home;
    onIsland_ = foundStairs_ = false;
    homeIsLooted_ = graph_.start() == 0;
    if (homeIsLooted_) {
        loot(0);
    } else {
        land(graph_.start());
    }
}

std::optional<Points> Climb::damageAt(int gate) const {
    const std::optional<Fight> outcome =
        fight(hero_, graph_.tower().monsters[graph_.gates()[gate].tile.index]);
    return outcome ? std::optional(outcome->damage) : std::nullopt;
}

bool Climb::canAfford(int gate) const {
    const GateGraph::Gate& node = graph_.gates()[gate];
    return node.tile.kind == Tile::Kind::Monster ? damageAt(gate).value_or(hero_.hp) < hero_.hp
                                                 : hero_.bag[node.price()] > 0;
}

bool Climb::isPointless(int gate) const {
    const GateGraph::Gate& node = graph_.gates()[gate];
    if (node.tile.kind == Tile::Kind::Monster) {
        return false;
    }
    if (isFlight(node.step)) {
        return regions_[node.landing] >= Reach::Island;
    }
    const Reach reach = reachOf(gate);
    return std::ranges::all_of(node.regions,
                               [&](int region) { return regions_[region] >= reach; }) &&
           std::ranges::all_of(node.gates, [&](int other) { return reachOf(other) >= reach; });
}

void Climb::open(int gate) {
    const GateGraph::Gate& node = graph_.gates()[gate];
    const Reach reach = onIsland_ ? reachOf(gate) : Reach::Home;
    if (onIsland_ && reach == Reach::Home) {
        endOuting(Reach::Left);
    }
    if (node.tile.kind == Tile::Kind::Monster) {
        const Monster& monster = graph_.tower().monsters[node.tile.index];
        defeat(monster);
        if (gate == graph_.boss()) {
            return;
        }
        hero_.gainExperience(monster.exp, graph_.tower().levels);
    } else if (int& count = hero_.bag[node.price()]; count > 0) {
        --count;
    } else {
        ++missingMeans_;
        firstUnpaid_ = firstUnpaid_.value_or(gate);
    }
    if (isFlight(node.step)) {
        gates_[gate] = Reach::Left;
        land(node.landing);
    } else {
        pass(gate, reach);
        if (foundStairs_) {
            endOuting(Reach::Home);
        }
    }
}

void Climb::defeat(const Monster& monster) {
    Stats able = hero_;
    able.atk = std::max(able.atk, attackToHurt(monster));
    missingMeans_ += std::min<Points>(able.atk - hero_.atk, 100);
    const Points damage = std::min(fight(able, monster)->damage, hopelessDamage);
    hero_.hp -= damage;
    damageTaken_ += damage;
    missingHp_ = std::max(missingHp_, 1 - hero_.hp);
}

void Climb::pass(int gate, Reach reach) {
    const GateGraph::Gate& node = graph_.gates()[gate];
    gates_[gate] = reach;
    for (const int region : node.regions) {
        if (regions_[region] < reach) {
            enter(region, reach);
        }
    }
    for (const int other : node.gates) {
        if (gates_[other] == Reach::Left) {
            pass(other, reach);
        }
    }
}

void Climb::enter(int region, Reach reach) {
    const GateGraph::Region& node = graph_.regions()[region];
    foundStairs_ = foundStairs_ || (onIsland_ && node.hasStairs);
    if (std::exchange(regions_[region], reach) == Reach::None) {
        loot(region);
        return;
    }
    for (const int gate : node.gates) {
        if (gates_[gate] == Reach::Left) {
            pass(gate, reach);
        }
    }
}

void Climb::loot(int region) {
    const GateGraph::Region& node = graph_.regions()[region];
    entered_.push_back(region);
    hero_ += node.gain;
    for (int index = 0; index < carriedCount; ++index) {
        hero_.bag.counts[index] += node.carried.counts[index];
    }
}

void Climb::land(int region) {
    if (onIsland_) {
        std::ranges::replace(gates_, Reach::Island, Reach::Left);
        std::ranges::replace(regions_, Reach::Island, Reach::Left);
    }
    onIsland_ = true;
    if (regions_[region] != Reach::Home) {
        enter(region, Reach::Island);
    }
    if (foundStairs_) {
        endOuting(Reach::Home);
    }
}

void Climb::endOuting(Reach island) {
    std::ranges::replace(gates_, Reach::Island, island);
    std::ranges::replace(regions_, Reach::Island, island);
    onIsland_ = foundStairs_ = false;
    if (!std::exchange(homeIsLooted_, true)) {
        loot(0);
    }
}

} // namespace puzzlebox::tower
