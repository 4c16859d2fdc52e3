#include "core/games/minecube/maps/classic.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// Cells that take neither a mine nor a rock.
using Reserved = std::vector<bool>;

/// An open map whose start and exit are one and a half average sides apart.
Map withEnds(const Grid& grid, Rng& rng) {
    const int sides = grid.size.x + grid.size.y + grid.size.z;
    const int apart = std::min(sides / 2, sides - 3);
    Map map{grid, 0, 0, std::vector(grid.cellCount(), Terrain::Open)};
    while (grid.manhattan(map.start, map.exit) < apart) {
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

/// Reserves a walk to the exit that strays one step in four, for maps too crowded to leave a
/// route by chance.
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

} // namespace

Map classicMap(const MapSpec& spec, Rng& rng) {
    constexpr int triesByChance = 100;
    for (int tries = 0;; ++tries) {
        Map map = withEnds(spec.grid, rng);
        Reserved reserved = endsWithDoors(map, rng);
        if (tries == triesByChance) {
            reserveRoute(map, reserved, rng);
        }
        scatterRocks(map, reserved, spec.rockCount(), rng);
        scatterMines(map, reserved, spec.mineCount(), rng);
        if (map.shortestRoute()) {
            return map;
        }
    }
}

} // namespace puzzlebox::minecube
