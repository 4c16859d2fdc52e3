#include "core/games/tower/search/gate_graph.h"

#include <map>

namespace puzzlebox::tower {

GateGraph::GateGraph(const Tower& tower, const State& state, Help help)
    : tower_(&tower),
      hero_(state.hero),
      gateAt_(tower.placeCount(), -1),
      flightTo_(tower.placeCount(), -1),
      regionAt_(tower.placeCount(), -1) {
    std::vector<int> landings(state.highestFloor + 1);
    for (int floor = 0; floor <= state.highestFloor; ++floor) {
        landings[floor] = tower.stairsDown(floor);
    }
    addRegion(state, landings);
    for (int place = 0; place < tower.placeCount(); ++place) {
        if (tileAt(tower, state, place).isWalkable() && regionAt_[place] < 0) {
            addRegion(state, {place});
        }
    }
    start_ = regionAt_[state.place];

    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tileAt(tower, state, place);
        if (tile == Tile::monster(tower.boss())) {
            boss_ = static_cast<int>(gates_.size());
        }
        if (tile.isGate() && (help != Help::None || tile != Tile::door(Item::GreenKey))) {
            addGate(gateFor(place, tile));
        }
    }
    firstWall_ = static_cast<int>(gates_.size());
    findParents();
    if (help >= Help::Tools && supplyOf(Item::Pickaxe) > 0) {
        addWalls(state, help);
    }
    firstFlight_ = static_cast<int>(gates_.size());
    if (help >= Help::Tools && supplyOf(Item::Flyer) > 0) {
        addFlights(state);
    }
}

int GateGraph::supplyOf(Item carried) const {
    int count = hero_.bag[carried];
    for (const Region& region : regions_) {
        count += region.carried[carried];
    }
    return count;
}

void GateGraph::addRegion(const State& state, std::vector<int> places) {
    Region region;
    while (!places.empty()) {
        const int place = places.back();
        places.pop_back();
        const Tile tile = tileAt(*tower_, state, place);
        if (!tile.isWalkable() || regionAt_[place] >= 0) {
            continue;
        }
        regionAt_[place] = static_cast<int>(regions_.size());
        if (tile.kind == Tile::Kind::Pickup) {
            region.items.push_back(place);
            if (isCarried(tile.item())) {
                ++region.carried[tile.item()];
            } else {
                region.gain += tower_->gain(tile.item(), floorOf(place));
            }
        }
        region.hasStairs = region.hasStairs || tile.kind == Tile::Kind::Up;
        places.push_back(tower_->across(place).value_or(place));
        for (const Direction direction : directions) {
            places.push_back(beside(place, direction).value_or(place));
        }
    }
    regions_.push_back(std::move(region));
}

GateGraph::Gate GateGraph::gateFor(int place, Tile tile) const {
    Gate gate{place, tile};
    for (const Direction direction : directions) {
        const int next = beside(place, direction).value_or(place);
        if (gateAt_[next] >= 0) {
            gate.gates.push_back(gateAt_[next]);
        } else if (regionAt_[next] >= 0 && std::ranges::count(gate.regions, regionAt_[next]) == 0) {
            gate.regions.push_back(regionAt_[next]);
        }
    }
    return gate;
}

void GateGraph::addGate(Gate gate) {
    const int index = static_cast<int>(gates_.size());
    gateAt_[gate.step] = index;
    for (const int region : gate.regions) {
        regions_[region].gates.push_back(index);
    }
    for (const int other : gate.gates) {
        gates_[other].gates.push_back(index);
    }
    gates_.push_back(std::move(gate));
}

void GateGraph::addWalls(const State& state, Help help) {
    const bool tunnels = help == Help::Everything && supplyOf(Item::Pickaxe) > 1;
    std::map<std::vector<int>, int> byRegions;
    std::vector<std::pair<int, int>> twins;
    for (int place = 0; place < tower_->placeCount(); ++place) {
        if (tileAt(*tower_, state, place).kind != Tile::Kind::Wall) {
            continue;
        }
        Gate wall = gateFor(place, (*tower_)[place]);
        std::erase_if(wall.gates, [&](int other) { return other >= firstWall_ && !tunnels; });
        std::ranges::sort(wall.regions);
        const bool leadsToGateFromSide =
            wall.regions.size() == 1 && std::ranges::any_of(wall.gates, [&](int other) {
                return std::ranges::count(gates_[other].regions, wall.regions[0]) == 0;
            });
        if (help == Help::Everything || leadsToGateFromSide) {
            addGate(std::move(wall));
        } else if (wall.regions.size() > 1) {
            const auto [known, isNew] =
                byRegions.emplace(wall.regions, static_cast<int>(gates_.size()));
            if (isNew) {
                addGate(std::move(wall));
            } else {
                twins.emplace_back(place, known->second);
            }
        }
    }
    for (const auto& [place, gate] : twins) {
        gateAt_[place] = gate;
    }
}

void GateGraph::addFlights(const State& state) {
    // By the region and the gate that it starts from, and its landing.
    std::map<std::array<int, 3>, int> known;
    for (int place = 0; place < tower_->placeCount(); ++place) {
        const int from = opposite(place);
        const int region = regionAt_[from];
        const int gate =
            gateAt_[from] >= 0 && gates_[gateAt_[from]].step == from ? gateAt_[from] : -1;
        const int target = regionAt_[place];
        if (tileAt(*tower_, state, place) != Tile() || target == 0 || target == region ||
            (region < 0 && (gate < 0 || gate == boss_))) {
            continue;
        }
        const auto [flight, isNew] =
            known.emplace(std::array{region, gate, target}, static_cast<int>(gates_.size()));
        flightTo_[place] = flight->second;
        if (isNew) {
            Gate& added = gates_.emplace_back(Gate{.step = flightStep(place), .landing = target});
            (region < 0 ? added.gates : added.regions).push_back(region < 0 ? gate : region);
        }
    }
}

void GateGraph::findParents() {
    std::vector<int> queue;
    std::vector<bool> seen(gates_.size());
    const auto reach = [&](const std::vector<int>& found, int parent) {
        for (const int gate : found) {
            if (!seen[gate] && gate != boss_) {
                seen[gate] = true;
                gates_[gate].parent = parent;
                queue.push_back(gate);
            }
        }
    };
    reach(regions_.front().gates, -1);
    // NOLINTNEXTLINE(modernize-loop-convert): the queue grows within the loop.
    for (std::size_t index = 0; index < queue.size(); ++index) {
        const int gate = queue[index];
        reach(gates_[gate].gates, gate);
        for (const int region : gates_[gate].regions) {
            reach(regions_[region].gates, gate);
        }
    }
}

std::vector<int> GateGraph::gatesAt(std::span<const int> steps) const {
    std::vector<int> found;
    for (const int step : steps) {
        const std::vector<int>& byPlace = isFlight(step) ? flightTo_ : gateAt_;
        if (placeOf(step) < std::ssize(byPlace) && byPlace[placeOf(step)] >= 0) {
            found.push_back(byPlace[placeOf(step)]);
        }
    }
    return found;
}

std::vector<int> GateGraph::stepsOf(std::span<const int> gates) const {
    std::vector<int> steps;
    steps.reserve(gates.size());
    for (const int gate : gates) {
        steps.push_back(gates_[gate].step);
    }
    return steps;
}

} // namespace puzzlebox::tower
