#include "core/games/maze/rules/exploration.h"

#include "core/model/game.h"

#include <algorithm>
#include <ranges>

namespace puzzlebox::maze {

Exploration::Exploration(const MazeSession& session, int frame)
    : nodes_(session.puzzle().cellCount()) {
    const Maze& maze = session.puzzle();
    // Only a move finds a new cell: undo and redo return to old ones.
    Cell before = -1;
    for (int index = 0; index <= frame; ++index) {
        const Cell cell = session.state(index).cell;
        if (!isReached(cell)) {
            nodes_[cell] = {before, index, Finding::DeadEnd};
            reached_.push_back(cell);
        }
        before = cell;
    }
    // Children first, so that each can tell its parent that there is more to try.
    for (const Cell cell : std::views::reverse(reached_)) {
        Node& node = nodes_[cell];
        if (cell == maze.goal()) {
            node.finding = Finding::Passed;
        } else if (std::ranges::any_of(allMoves,
                                       [&](Move move) { return leadsToNew(maze, cell, move); })) {
            node.finding = Finding::Open;
        }
        if (node.finding != Finding::DeadEnd && node.parent >= 0) {
            nodes_[node.parent].finding = Finding::Passed;
        }
    }
}

bool Exploration::leadsToNew(const Maze& maze, Cell cell, Move move) const {
    const std::optional<Cell> target = landing(maze, cell, move);
    return target && !isReached(*target);
}

std::optional<Cell> Exploration::parent(Cell cell) const {
    return nodes_[cell].parent >= 0 ? std::optional(nodes_[cell].parent) : std::nullopt;
}

std::vector<Cell> Exploration::pathTo(Cell cell) const {
    std::vector<Cell> path;
    for (; cell >= 0; cell = nodes_[cell].parent) {
        path.push_back(cell);
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Move> Exploration::untriedMoves(const Maze& maze, Cell cell) const {
    std::vector<Move> moves;
    if (at(cell) == Finding::Open) {
        std::ranges::copy_if(allMoves, std::back_inserter(moves), [&](Move move) {
            return leadsToNew(maze, cell, move) &&
                   moveBetween(maze, cell, *landing(maze, cell, move)) == move;
        });
    }
    return moves;
}

std::optional<Route> Exploration::routeTo(const MazeSession& session, Cell cell) const {
    if (!isReached(cell)) {
        return std::nullopt;
    }
    const std::vector<Cell> path = pathTo(cell);
    std::vector<int> steps(nodes_.size(), -1);
    for (int step = 0; step < std::ssize(path); ++step) {
        steps[path[step]] = step;
    }
    // An undo takes back a whole run, and so may pass the fork. The start is on every path.
    int step = 0;
    const int undos = undosUntil(session, [&](const Session& earlier) {
        const int found = steps[MazeSession::of(earlier).state().cell];
        step = std::max(found, 0);
        return found >= 0;
    });
    return Route{undos, movesAlong(session.puzzle(), std::span(path).subspan(step))};
}

} // namespace puzzlebox::maze
