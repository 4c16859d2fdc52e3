#include "core/games/maze/board/graph.h"

#include "core/games/maze/board/move.h"

#include <algorithm>

namespace puzzlebox::maze {

Graph::Graph(const Maze& maze) : exits_(maze.cellCount()), entries_(maze.cellCount()) {
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        exits_[cell].reserve(sides.size());
        entries_[cell].reserve(sides.size());
        update(maze, cell);
    }
}

void Graph::update(const Maze& maze, Cell cell) {
    std::vector<Cell>& own = exits_[cell];
    for (const Cell target : own) {
        std::erase(entries_[target], cell);
    }
    own.clear();
    if (cell == maze.goal()) {
        return;
    }
    for (const Move move :
         std::span(allMoves).first(maze.hasPassage(cell) ? allMoves.size() : sides.size())) {
        const std::optional<Cell> target = landing(maze, cell, move);
        if (target && std::ranges::count(own, *target) == 0) {
            own.push_back(*target);
            entries_[*target].push_back(cell);
        }
    }
}

std::vector<int> Graph::distances(Cell source, Course course) const {
    std::vector<int> distance(exits_.size(), unreached);
    std::vector<Cell> queue(exits_.size() + 1);
    distance[source] = 0;
    queue[0] = source;
    for (int head = 0, tail = 1; head < tail; ++head) {
        const int further = distance[queue[head]] + 1;
        for (const Cell cell : next(queue[head], course)) {
            // Without a branch, which could not be predicted: annealing spends its time here.
            const int isNew = distance[cell] == unreached ? 1 : 0;
            distance[cell] += isNew * (further - unreached);
            queue[tail] = cell;
            tail += isNew;
        }
    }
    return distance;
}

} // namespace puzzlebox::maze
