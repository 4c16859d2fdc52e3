#include "core/games/maze/board/solver.h"

#include <algorithm>
#include <numeric>

namespace puzzlebox::maze {
namespace {

/// A second solution must leave the path and rejoin it further on. So the path is the only one if
/// no move but its own leads to a cell that branches off later.
bool isOnlySolution(const Graph& graph, std::span<const Cell> path) {
    const std::vector<int> step = branchSteps(graph, path, Course::Forwards);
    for (Cell cell = 0; cell < graph.cellCount(); ++cell) {
        const int own = step[cell];
        const auto skipsAhead = [&](Cell target) {
            return step[target] > own && (cell != path[own] || target != path[own + 1]);
        };
        if (own != Graph::unreached && std::ranges::any_of(graph.exits(cell), skipsAhead)) {
            return false;
        }
    }
    return true;
}

int reachedCount(std::span<const int> distances) {
    return static_cast<int>(std::ssize(distances) -
                            std::ranges::count(distances, Graph::unreached));
}

} // namespace

Answer solve(const Maze& maze) {
    const Graph graph(maze);
    const std::vector<int> fromStart = graph.distances(maze.start(), Course::Forwards);
    const std::vector<int> toGoal = graph.distances(maze.goal(), Course::Backwards);
    Answer answer{.path = pathFrom(maze.start(), graph, toGoal)};
    if (answer.path.empty()) {
        answer.effort = std::min(reachedCount(fromStart), reachedCount(toGoal));
        return answer;
    }
    answer.solutions = isOnlySolution(graph, answer.path) ? Solutions::Unique : Solutions::Many;
    answer.effort = std::ranges::min(searchCosts(fromStart, toGoal, answer.length()));
    return answer;
}

std::vector<Cell> pathFrom(Cell from, const Graph& graph, std::span<const int> toGoal) {
    if (toGoal[from] == Graph::unreached) {
        return {};
    }
    std::vector<Cell> path{from};
    for (int left = toGoal[from] - 1; left >= 0; --left) {
        path.push_back(*std::ranges::find(graph.exits(path.back()), left,
                                          [&](Cell cell) { return toGoal[cell]; }));
    }
    return path;
}

std::vector<int> searchCosts(std::span<const int> fromStart, std::span<const int> toGoal,
                             int length) {
    // First the differences between one depth's cost and the next.
    std::vector<int> costs(length + 1);
    for (std::size_t cell = 0; cell < fromStart.size(); ++cell) {
        if (fromStart[cell] != Graph::unreached && fromStart[cell] < length) {
            ++costs[fromStart[cell] + 1];
        }
        if (toGoal[cell] != Graph::unreached && toGoal[cell] < length) {
            ++costs[0];
            --costs[length - toGoal[cell]];
        }
    }
    std::partial_sum(costs.begin(), costs.end(), costs.begin());
    return costs;
}

std::vector<int> branchSteps(const Graph& graph, std::span<const Cell> path, Course course) {
    std::vector<int> step(graph.cellCount(), Graph::unreached);
    const int count = static_cast<int>(path.size());
    for (int index = 0; index < count; ++index) {
        step[path[index]] = index;
    }
    std::vector<Cell> open;
    open.reserve(step.size());
    for (int turn = 0; turn < count; ++turn) {
        const int index = course == Course::Forwards ? turn : count - 1 - turn;
        for (open.push_back(path[index]); !open.empty();) {
            const Cell from = open.back();
            open.pop_back();
            for (const Cell cell : graph.next(from, course)) {
                if (step[cell] == Graph::unreached) {
                    step[cell] = index;
                    open.push_back(cell);
                }
            }
        }
    }
    return step;
}

} // namespace puzzlebox::maze
