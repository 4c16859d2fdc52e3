#include "core/games/minecube/maps/layout.h"

#include "core/games/minecube/field/route.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// Cells that take neither a mine nor a rock.
using Reserved = std::vector<bool>;

/// One and a half average sides, if the grid has room.
int leastApart(const Grid& grid) {
    const int sides = grid.size.x + grid.size.y + grid.size.z;
    return std::min(sides / 2, sides - 3);
}

Map withEnds(const Grid& grid, Rng& rng) {
    Map map{grid, 0, 0, std::vector(grid.cellCount(), Terrain::Open)};
    while (grid.manhattan(map.start, map.exit) < leastApart(grid)) {
        map.start = rng.below(grid.cellCount());
        map.exit = rng.below(grid.cellCount());
    }
    return map;
}

Reserved endsWithDoors(const Map& map, Rng& rng) {
    Reserved reserved(map.grid.cellCount());
    for (const Cell end : {map.start, map.exit}) {
        const Neighbours beside = map.grid.beside(end);
        std::vector<Cell> doors(beside.begin(), beside.end());
        rng.shuffle(doors);
        reserved[end] = reserved[doors[0]] = reserved[doors[1]] = true;
    }
    return reserved;
}

/// Reserves a walk to the exit that strays one step in four.
void reserveRoute(const Map& map, Reserved& reserved, Rng& rng) {
    int straysLeft = map.grid.manhattan(map.start, map.exit) / 2;
    for (Cell at = map.start; at != map.exit;) {
        const bool stray = straysLeft > 0 && rng.chance(25);
        straysLeft -= stray ? 1 : 0;
        Neighbours choices;
        for (const Cell next : map.grid.beside(at)) {
            if (stray || map.grid.manhattan(next, map.exit) < map.grid.manhattan(at, map.exit)) {
                choices.add(next);
            }
        }
        at = rng.pick(choices);
        reserved[at] = true;
    }
}

std::vector<Cell> shuffledFreeCells(const Map& map, const Reserved& reserved, Rng& rng) {
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        if (map.isOpen(cell) && !reserved[cell]) {
            cells.push_back(cell);
        }
    }
    rng.shuffle(cells);
    return cells;
}

/// Each cluster is one cell and a random walk of one to four steps from it.
void scatterRocks(Map& map, const Reserved& reserved, int count, Rng& rng) {
    for (Cell cell : shuffledFreeCells(map, reserved, rng)) {
        for (int left = 1 + rng.between(1, 4); left > 0 && count > 0; --left) {
            if (map.isOpen(cell) && !reserved[cell]) {
                map.terrain[cell] = Terrain::Rock;
                --count;
            }
            cell = rng.pick(map.grid.beside(cell));
        }
        if (count == 0) {
            return;
        }
    }
}

void scatterMines(Map& map, const Reserved& reserved, int count, Rng& rng) {
    const std::vector<Cell> cells = shuffledFreeCells(map, reserved, rng);
    for (int placed = 0; placed < count && placed < std::ssize(cells); ++placed) {
        map.terrain[cells[placed]] = Terrain::Mine;
    }
}

bool isBehindDetour(const Map& map, Cell cell, int steps) {
    return 2 * steps >= 3 * map.grid.manhattan(map.start, cell);
}

/// Few exits lie behind a detour, so one is sought in the finished layout.
bool moveExitBehindDetour(Map& map, Rng& rng) {
    const Routes routes(map.grid, map.start, [&](Cell cell) { return map.isOpen(cell); });
    std::vector<Cell> cells;
    for (Cell cell = 0; cell < map.grid.cellCount(); ++cell) {
        if (isBehindDetour(map, cell, routes.distance(cell))) {
            cells.push_back(cell);
        }
    }
    return moveExitAmong(map, std::move(cells), rng);
}

} // namespace

bool isWinding(const Map& map) {
    const std::optional<std::vector<Cell>> route = map.shortestRoute();
    return route && isBehindDetour(map, map.exit, static_cast<int>(route->size()));
}

bool moveExitAmong(Map& map, std::vector<Cell> cells, Rng& rng) {
    const auto isOpen = [&](Cell cell) { return map.isOpen(cell); };
    std::erase_if(cells, [&](Cell cell) {
        return map.grid.manhattan(map.start, cell) < leastApart(map.grid) ||
               std::ranges::count_if(map.grid.beside(cell), isOpen) < 2;
    });
    if (cells.empty()) {
        return false;
    }
    map.exit = rng.pick(cells);
    return true;
}

std::optional<Map> randomLayout(const MapSpec& spec, Clearing clearing, Rng& rng) {
    Map map = withEnds(spec.grid, rng);
    Reserved reserved = endsWithDoors(map, rng);
    if (clearing == Clearing::Route) {
        reserveRoute(map, reserved, rng);
    }
    scatterRocks(map, reserved, spec.rockCount(), rng);
    if (clearing == Clearing::AroundStart) {
        for (const Cell cell : map.grid.around(map.start)) {
            reserved[cell] = true;
        }
    }
    scatterMines(map, reserved, spec.mineCount(), rng);
    if (map.count(Terrain::Rock) < spec.rockCount() ||
        map.count(Terrain::Mine) < spec.mineCount() ||
        (spec.challenge.winding && !moveExitBehindDetour(map, rng))) {
        return std::nullopt;
    }
    return map;
}

} // namespace puzzlebox::minecube
