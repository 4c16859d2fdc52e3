#pragma once

#include "core/base/names.h"
#include "core/games/maze/board/graph.h"

namespace puzzlebox::maze {

/// How many paths from the start to the goal repeat no cell.
enum class Solutions { None, Unique, Many };
inline constexpr Names<Solutions, 3> solutionsNames{{"none", "unique", "many"}};

struct Answer {
    Solutions solutions = Solutions::None;
    /// A shortest solution, with both its ends. Empty if there is none.
    std::vector<Cell> path;
    /// The fewest cells that a breadth-first search must expand: forwards, backwards, or from both
    /// ends.
    int effort = 0;

    int length() const { return static_cast<int>(path.size()) - 1; }
};

/// Takes time in proportion to the cells.
Answer solve(const Maze& maze);

/// A shortest path to the goal, by the distances to it. Empty if there is none.
std::vector<Cell> pathFrom(Cell from, const Graph& graph, std::span<const int> toGoal);

/// For each depth from 0 to `length`, the cells that a search expands if it goes that deep from the
/// start, and the rest of the way from the goal.
std::vector<int> searchCosts(std::span<const int> fromStart, std::span<const int> toGoal,
                             int length);

/// For each cell off `path`, the first step of the path that leads to it, or backwards the last
/// step to which it leads, without touching the path in between. A cell on the path has its own
/// step, and one that is cut off from it has Graph::unreached.
std::vector<int> branchSteps(const Graph& graph, std::span<const Cell> path, Course course);

} // namespace puzzlebox::maze
