#pragma once

#include "core/games/maze/board/maze.h"

namespace puzzlebox::maze {

enum class Course { Forwards, Backwards };

/// Which cells lead to which in one move. Several ways to one cell count once, and the goal leads
/// nowhere, because the game ends there.
class Graph {
public:
    static constexpr int unreached = -1;

    explicit Graph(const Maze& maze);

    int cellCount() const { return static_cast<int>(exits_.size()); }
    const std::vector<Cell>& exits(Cell cell) const { return exits_[cell]; }
    const std::vector<Cell>& entries(Cell cell) const { return entries_[cell]; }
    const std::vector<Cell>& next(Cell cell, Course course) const {
        return course == Course::Forwards ? exits_[cell] : entries_[cell];
    }

    /// Follows a change of one cell's number.
    void update(const Maze& maze, Cell cell);

    /// The fewest moves from `source` to each cell, or backwards from each cell to `source`.
    std::vector<int> distances(Cell source, Course course) const;

private:
    std::vector<std::vector<Cell>> exits_;
    std::vector<std::vector<Cell>> entries_;
};

} // namespace puzzlebox::maze
