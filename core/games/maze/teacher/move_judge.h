#pragma once

#include "core/coaching/examiner.h"
#include "core/games/maze/board/solver.h"
#include "core/games/maze/rules/rules.h"

namespace puzzlebox::maze {

/// As many cells as a player can follow up in under a minute.
inline constexpr int mostCellsAtAGlance = 10;

/// Tells the moves that bring the goal nearer from those that do not, and says why they do not.
class MoveJudge {
public:
    explicit MoveJudge(const Maze& maze)
        : graph_(maze), toGoal_(graph_.distances(maze.goal(), Course::Backwards)) {}

    const Graph& graph() const { return graph_; }
    bool leadsToGoal(Cell cell) const { return toGoal_[cell] != Graph::unreached; }
    int movesLeft(Cell cell) const { return toGoal_[cell]; }
    /// A shortest one, with both its ends. Empty if there is none.
    std::vector<Cell> wayFrom(Cell cell) const { return pathFrom(cell, graph_, toGoal_); }
    bool isRight(Cell from, Cell to) const {
        return toGoal_[from] > 0 && toGoal_[to] == toGoal_[from] - 1;
    }

    /// `GoOn` or `Wrong`, for the session's last move.
    Verdict judge(const MazeSession& session) const;

private:
    Verdict against(const Maze& maze, std::span<const Cell> trail, Cell entry) const;

    Graph graph_;
    std::vector<int> toGoal_;
};

} // namespace puzzlebox::maze
