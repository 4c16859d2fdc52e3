#pragma once

#include "core/games/maze/rules/rules.h"

namespace puzzlebox::maze {

/// What a player has learned about a cell by moving. It says nothing of the solution.
enum class Finding : std::uint8_t {
    Unreached,
    /// One of its moves lands on a cell that has not been reached.
    Open,
    /// It has no such move, but the tree goes on from it to an open cell, or to the goal.
    Passed,
    /// Everything beyond it has been tried.
    DeadEnd
};

/// The way to a cell that was reached before: first undo, and then move.
struct Route {
    int undos = 0;
    std::vector<Move> moves;
};

/// The cells that the token has stood on, each hung from the one from which it was first reached.
/// Undo takes nothing from it.
class Exploration {
public:
    /// Takes time in proportion to the frames and the cells.
    Exploration(const MazeSession& session, int frame);

    Finding at(Cell cell) const { return nodes_[cell].finding; }
    bool isReached(Cell cell) const { return at(cell) != Finding::Unreached; }
    /// In the order of their finding, so the start is first and a parent is before its children.
    const std::vector<Cell>& reached() const { return reached_; }
    /// Empty for the start, and for a cell that was not reached.
    std::optional<Cell> parent(Cell cell) const;
    /// Of a reached cell: the frame at which it was found.
    int foundAt(Cell cell) const { return nodes_[cell].frame; }
    /// Along the tree, from the start to a reached cell.
    std::vector<Cell> pathTo(Cell cell) const;
    /// The moves that make a cell open, one for each landing.
    std::vector<Move> untriedMoves(const Maze& maze, Cell cell) const;

    /// For the exploration of the session's last frame. Empty if `cell` was not reached.
    std::optional<Route> routeTo(const MazeSession& session, Cell cell) const;

private:
    struct Node {
        Cell parent = -1;
        int frame = 0;
        Finding finding = Finding::Unreached;
    };

    bool leadsToNew(const Maze& maze, Cell cell, Move move) const;

    std::vector<Node> nodes_;
    std::vector<Cell> reached_;
};

} // namespace puzzlebox::maze
