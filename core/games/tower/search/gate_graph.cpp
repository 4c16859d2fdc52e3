#include "core/games/tower/search/gate_graph.h"

namespace puzzlebox::tower {

GateGraph::GateGraph(const Tower& tower, const State& state, Help help)
    : tower_(&tower),
      hero_(state.hero),
      gateAt_(tower.placeCount(), -1),
      regionAt_(tower.placeCount(), -1) {
    std::vector<int> withinReach{state.place};
    for (int floor = 0; floor <= state.highestFloor; ++floor) {
        withinReach.push_back(tower.stairsDown(floor));
    }
    addRegion(state, withinReach);
    int pickaxes = hero_.bag[Item::Pickaxe];
    for (int place = 0; place < tower.placeCount(); ++place) {
        const Tile tile = tileAt(tower, state, place);
        pickaxes += tile == Tile::pickup(Item::Pickaxe) ? 1 : 0;
        if (tile.isWalkable() && regionAt_[place] < 0) {
            addRegion(state, {place});
        }
    }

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

    if (help == Help::GreenKeysAndPickaxes && pickaxes > 0) {
        for (int place = 0; place < tower.placeCount(); ++place) {
            if (tileAt(tower, state, place).kind == Tile::Kind::Wall) {
                // Only a wall between two regions is worth a pickaxe.
                if (Gate wall = gateFor(place, tower[place]); wall.regions.size() > 1) {
                    addGate(std::move(wall));
                }
            }
        }
    }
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
    gateAt_[gate.place] = index;
    for (const int region : gate.regions) {
        regions_[region].gates.push_back(index);
    }
    for (const int other : gate.gates) {
        gates_[other].gates.push_back(index);
    }
    gates_.push_back(std::move(gate));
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

std::vector<int> GateGraph::gatesAt(std::span<const int> places) const {
    std::vector<int> found;
    for (const int place : places) {
        if (place < std::ssize(gateAt_) && gateAt_[place] >= 0) {
            found.push_back(gateAt_[place]);
        }
    }
    return found;
}

std::vector<int> GateGraph::placesOf(std::span<const int> gates) const {
    std::vector<int> places;
    places.reserve(gates.size());
    for (const int gate : gates) {
        places.push_back(gates_[gate].place);
    }
    return places;
}

} // namespace puzzlebox::tower
