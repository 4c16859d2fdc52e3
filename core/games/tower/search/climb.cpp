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
    marks_.assign(graph_.gates().size(), Mark::Hidden);
    isEntered_.assign(graph_.regions().size(), 0);
    exposed_.clear();
    entered_.clear();
    damageTaken_ = missingHp_ = missingMeans_ = 0;
    enter(0);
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

void Climb::open(int gate) {
    const GateGraph::Gate& node = graph_.gates()[gate];
    marks_[gate] = Mark::Open;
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
    }
    expose(node.gates);
    for (const int region : node.regions) {
        if (isEntered_[region] == 0) {
            enter(region);
        }
    }
}

void Climb::defeat(const Monster& monster) {
    Stats able = hero_;
    able.atk = std::max(able.atk, monster.def + 1);
    missingMeans_ += std::min<Points>(able.atk - hero_.atk, 100);
    const Points damage = std::min(fight(able, monster)->damage, hopelessDamage);
    hero_.hp -= damage;
    damageTaken_ += damage;
    missingHp_ = std::max(missingHp_, 1 - hero_.hp);
}

void Climb::enter(int region) {
    const GateGraph::Region& node = graph_.regions()[region];
    isEntered_[region] = 1;
    entered_.push_back(region);
    hero_ += node.gain;
    for (int index = 0; index < carriedCount; ++index) {
        hero_.bag.counts[index] += node.carried.counts[index];
    }
    expose(node.gates);
}

void Climb::expose(const std::vector<int>& gates) {
    for (const int gate : gates) {
        if (marks_[gate] == Mark::Hidden) {
            marks_[gate] = Mark::Exposed;
            exposed_.push_back(gate);
        }
    }
}

} // namespace puzzlebox::tower
