#pragma once

#include "core/games/sliding/solver/geometry.h"
#include "core/games/sliding/solver/shortest_ways.h"
#include "core/games/sliding/solver/solver.h"

#include <deque>
#include <numeric>
#include <set>

/// Players who lack a chapter's idea, but waste no move in what they do.
namespace puzzlebox::sliding {

inline std::optional<ShortestWays> waysTo(const Objective& objective, const Board& board) {
    Budget budget;
    return ShortestWays::find(objective, board, 40, 2'000'000, budget);
}

/// Places tiles in reading order, and never moves one again. Empty where that gets stuck.
inline std::optional<int> movesOneByOne(const Objective& objective, Board board) {
    const Geometry geometry(board);
    int moves = 0;
    std::set<int> locked;
    for (const Tile tile : objective.tilesOn(board)) {
        std::deque<std::pair<Board, int>> queue{{board, moves}};
        std::set<std::pair<int, std::ptrdiff_t>> seen;
        for (; !queue.empty() && queue.front().first[tile - 1] != tile; queue.pop_front()) {
            for (const Geometry::Exit exit : geometry.exits(queue.front().first.blank())) {
                Board next = queue.front().first;
                next.apply(exit.slide);
                const auto cell = std::ranges::find(next.tiles(), tile) - next.tiles().begin();
                if (!locked.contains(exit.cell) && seen.emplace(exit.cell, cell).second) {
                    queue.emplace_back(next, queue.front().second + 1);
                }
            }
        }
        if (queue.empty()) {
            return std::nullopt;
        }
        std::tie(board, moves) = queue.front();
        locked.insert(tile - 1);
    }
    return moves;
}

/// Finishes one row after another, the last but one too, until the objective happens to be done.
inline int movesRowByRow(const Objective& objective, const Board& start, const Solver& solver) {
    Budget budget;
    Board board = start;
    std::vector<Slide> moves;
    Area area(board);
    for (; area.canLose(Edge::Row) && !objective.isDone(board); area.lose(Edge::Row)) {
        const Phase row{Phase::Kind::Row, area.top()};
        extend(board, moves, solver.finish(row, board, budget).value().slides);
    }
    if (!objective.isDone(board) && area.cellCount() <= Phase::mostCellsOfRest) {
        Objective upper;
        upper.tiles.resize(area.width());
        std::iota(upper.tiles.begin(), upper.tiles.end(), Tile{1});
        const Board part = area.cutFrom(board);
        extend(board, moves, waysTo(upper, part).value().from(part));
    }
    if (!objective.isDone(board)) {
        extend(board, moves, solver.solve(area.cutFrom(board), budget).value().slides);
    }
    return static_cast<int>(untilDone(objective, start, moves).size());
}

} // namespace puzzlebox::sliding
