#include "core/games/tower/world/walk.h"

#include <functional>

namespace puzzlebox::tower {
namespace {

using Goal = std::function<bool(int place)>;
enum class Range { Floor, Tower };
enum class Items { PickUp, Avoid };

/// Breadth first. Within a floor, stairs can end a way but not be part of one.
std::optional<Route> shortestWay(const Tower& tower, const State& state, const Goal& isGoal,
                                 Range range, Items items = Items::PickUp) {
    struct Visit {
        int place = 0;
        int parent = 0;
        Move move;
    };
    std::vector<Visit> visits{{state.place}};
    std::vector<bool> seen(tower.placeCount());
    seen[state.place] = true;
    // The teleporter has two landings a floor: one from above, and one from anywhere else.
    std::array<std::array<bool, 2>, mostFloors> landed{};
    std::vector<bool> teleportedFrom(tower.floorCount(), range == Range::Floor);

    for (int index = 0; index < std::ssize(visits); ++index) {
        const int place = visits[index].place;
        if (isGoal(place)) {
            Route way;
            for (int at = index; at != 0; at = visits[at].parent) {
                way.push_back(visits[at].move);
            }
            std::ranges::reverse(way);
            return way;
        }
        const auto reach = [&](int next, Move move) {
            if (!seen[next]) {
                seen[next] = true;
                visits.push_back({next, index, move});
            }
        };
        for (const Direction direction : directions) {
            const int next = beside(place, direction).value_or(-1);
            const Tile tile = next < 0 ? Tile{Tile::Kind::SolidWall} : tileAt(tower, state, next);
            if (tile.isWalkable() && (items == Items::PickUp || tile.kind != Tile::Kind::Pickup)) {
                const std::optional<int> beyond = tower.across(next);
                if (!beyond || range == Range::Tower || isGoal(*beyond)) {
                    reach(beyond.value_or(next), Move::step(direction));
                }
            }
        }
        const int floor = floorOf(place);
        if (!teleportedFrom[floor]) {
            teleportedFrom[floor] = true;
            for (int target = 0; target <= std::max(state.highestFloor, floor); ++target) {
                if (!std::exchange(landed[target][target < floor ? 1 : 0], true)) {
                    reach(landing(tower, floor, target), Move::teleport(target));
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<Route> nearestWay(const Tower& tower, const State& state, const Goal& isGoal) {
    std::optional<Route> way = shortestWay(tower, state, isGoal, Range::Floor);
    return way ? way : shortestWay(tower, state, isGoal, Range::Tower);
}

/// The step against a monster beside a place that would cost no HP.
std::optional<Move> freeFightAt(const Tower& tower, const State& state, int place) {
    for (const Direction direction : directions) {
        if (isFreeFight(tower, state, beside(place, direction).value_or(place))) {
            return Move::step(direction);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Route> wayTo(const Tower& tower, const State& state, int place) {
    if (tileAt(tower, state, place).isWalkable()) {
        return wayOnto(tower, state, tower.across(place).value_or(place));
    }
    return nearestWay(tower, state, [place](int at) {
        return floorOf(at) == floorOf(place) && stepsBetween(at, place) == 1;
    });
}

std::optional<Route> wayOnto(const Tower& tower, const State& state, int place) {
    return nearestWay(tower, state, [place](int at) { return at == place; });
}

std::vector<bool> placesInReach(const Tower& tower, const State& state) {
    std::vector<bool> reached(tower.placeCount());
    const Goal note = [&](int place) {
        reached[place] = true;
        return false;
    };
    shortestWay(tower, state, note, Range::Tower);
    return reached;
}

bool isStranded(const Tower& tower, const State& state) {
    const Goal isLanding = [&](int place) {
        return (tower[place].kind == Tile::Kind::Down && floorOf(place) <= state.highestFloor) ||
               (tower[place].kind == Tile::Kind::Up && floorOf(place) < state.highestFloor);
    };
    return !shortestWay(tower, state, isLanding, Range::Floor);
}

bool isFreeFight(const Tower& tower, const State& state, int step) {
    const Tile tile = isFlight(step) ? Tile() : tileAt(tower, state, step);
    if (tile.kind != Tile::Kind::Monster || tile.index == tower.boss()) {
        return false;
    }
    const std::optional<Fight> outcome = fight(state.hero, tower.monsters[tile.index]);
    return outcome && outcome->damage == 0;
}

Route choresFrom(const Tower& tower, State state, Chores chores) {
    const Goal isChore = [&](int place) {
        return floorOf(place) > state.highestFloor ||
               tileAt(tower, state, place).kind == Tile::Kind::Pickup ||
               (chores.monsters && freeFightAt(tower, state, place));
    };
    const Items items = chores.items ? Items::PickUp : Items::Avoid;
    Route route;
    while (!state.won && (chores.items || chores.monsters)) {
        std::optional<Route> way = shortestWay(tower, state, isChore, Range::Floor, items);
        if (!way && !isStranded(tower, state)) {
            way = shortestWay(tower, state, isChore, Range::Tower, items);
        }
        if (!way) {
            break;
        }
        if (way->empty()) {
            way->push_back(freeFightAt(tower, state, state.place).value());
        }
        state = after(tower, state, *way).value();
        route.insert(route.end(), way->begin(), way->end());
    }
    return route;
}

Move strikeAt(const Tower& tower, const State& state, int place) {
    const Direction direction = *std::ranges::find_if(
        directions, [&](Direction each) { return beside(state.place, each) == place; });
    return tower[place].isWall() ? Move::pickaxe(direction) : Move::step(direction);
}

} // namespace puzzlebox::tower
