#pragma once

#include "core/base/rng.h"
#include "core/games/maze/generator/forward_zone.h"
#include "core/games/maze/generator/recipe.h"

#include <algorithm>

namespace puzzlebox::maze {

/// One attempt at a maze, which the stages of generating fill in turn. A cell whose number is 0 has
/// not been given one yet.
struct Draft {
    Draft(const Recipe& wanted, Maze walled, Rng& random)
        : recipe(wanted),
          rng(random),
          maze(std::move(walled)),
          table(maze, wanted.largest),
          zone(table),
          onPath(maze.cellCount()) {}
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;

    /// Whether a wall's bristles or triangle reach into a cell, and would blot a link or a portal.
    bool isCluttered(Cell cell) const {
        return std::ranges::any_of(sides, [&](Way side) {
            return maze.face(cell, side) == Face::Sticky ||
                   maze.face(cell, side) == Face::DiodeBack;
        });
    }

    const Recipe& recipe;
    Rng& rng;
    Maze maze;
    JumpTable table;
    ForwardZone zone;
    /// The solution, from the start.
    std::vector<Cell> path;
    std::vector<bool> onPath;
};

/// How many of the cells beside `cell` hold `number`. Clusters look dull, and give moves away.
inline int equalNeighbours(const Maze& maze, Cell cell, int number) {
    int count = 0;
    for (const Way side : sides) {
        const std::optional<Cell> next = maze.shape().beside(cell, side);
        count += next && maze.number(*next) == number ? 1 : 0;
    }
    return count;
}

} // namespace puzzlebox::maze
