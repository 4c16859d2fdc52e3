#include "core/games/tower/world/walk.h"

#include <functional>

namespace puzzlebox::tower {
namespace {

using Goal = std::function<bool(int place)>;
enum class Range { Floor, Tower };

/// Breadth first. Within a floor, stairs can end a way but not be part of one.
std::optional<Route> shortestWay(const Tower& tower, const State& state, const Goal& isGoal,
                                 Range range) {
    struct Visit {
        int place = 0;
        int parent = 0;
        Move move;
    };
    std::vector<Visit> visits{{state.place}};
    std::vector<bool> seen(tower.placeCount());
    std::vector<bool> teleportedFrom(tower.floorCount(), range == Range::Floor);
    seen[state.place] = true;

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
            const std::optional<int> next = beside(place, direction);
            if (next && tileAt(tower, state, *next).isWalkable()) {
                const std::optional<int> beyond = tower.across(*next);
                if (!beyond || range == Range::Tower || isGoal(*beyond)) {
                    reach(beyond.value_or(*next), Move::step(direction));
                }
            }
        }
        const int floor = floorOf(place);
        if (!teleportedFrom[floor]) {
            teleportedFrom[floor] = true;
            for (int target = 0; target <= std::max(state.highestFloor, floor); ++target) {
                reach(landing(tower, floor, target), Move::teleport(target));
            }
        }
    }
    return std::nullopt;
}

std::optional<Route> nearestWay(const Tower& tower, const State& state, const Goal& isGoal) {
    std::optional<Route> way = shortestWay(tower, state, isGoal, Range::Floor);
    return way ? way : shortestWay(tower, state, isGoal, Range::Tower);
}

} // namespace

std::optional<Route> wayTo(const Tower& tower, const State& state, int place) {
    if (tileAt(tower, state, place).isWalkable()) {
        const int end = tower.across(place).value_or(place);
        return nearestWay(tower, state, [end](int at) { return at == end; });
    }
    return nearestWay(tower, state, [place](int at) {
        return floorOf(at) == floorOf(place) && stepsBetween(at, place) == 1;
    });
}

Route sweep(const Tower& tower, State state) {
    const Goal holdsItem = [&](int place) {
        return tileAt(tower, state, place).kind == Tile::Kind::Pickup;
    };
    Route route;
    while (const std::optional<Route> way = nearestWay(tower, state, holdsItem)) {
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
