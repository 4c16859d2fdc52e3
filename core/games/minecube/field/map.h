#pragma once

#include "core/games/minecube/field/grid.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace puzzlebox::minecube {

enum class Terrain : std::uint8_t { Open, Mine, Rock };

/// The minefield itself, hidden parts included.
struct Map {
    Grid grid;
    Cell start = 0;
    Cell exit = 0;
    std::vector<Terrain> terrain;
    /// For a level or a drill, which begins in mid-game: the cells that already show their number,
    /// and the mines that are already uncovered. Both are in ascending order.
    std::vector<Cell> opened;
    std::vector<Cell> knownMines;

    bool beginsMidGame() const { return !opened.empty() || !knownMines.empty(); }
    bool isMine(Cell cell) const { return terrain[cell] == Terrain::Mine; }
    bool isOpen(Cell cell) const { return terrain[cell] == Terrain::Open; }
    int count(Terrain kind) const;
    int minesAmong(const Neighbours& cells) const;

    /// The cells entered on a shortest walk from start to exit that avoids mines and rocks.
    std::optional<std::vector<Cell>> shortestRoute() const;

    bool operator==(const Map&) const = default;
};

} // namespace puzzlebox::minecube
