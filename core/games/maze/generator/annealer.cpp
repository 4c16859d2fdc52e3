#include "core/games/maze/generator/annealer.h"

#include "core/games/maze/board/solver.h"

#include <algorithm>
#include <numeric>

namespace puzzlebox::maze {
namespace {

class Annealer {
public:
    Annealer(Draft& draft, Aim aim) : draft_(draft), aim_(aim), maze_(draft.maze), graph_(maze_) {
        findBranches();
    }

    void run(int effort, int steps) {
        constexpr int hottest = 7 * unit;
        Grade current = grade();
        for (int left = steps; left > 0 && !hasArrived(current, effort); --left) {
            const auto [cell, number] = proposal();
            const int old = maze_.number(cell);
            if (number == old) {
                continue;
            }
            renumber(cell, number);
            const Grade next = grade();
            const int clustering =
                equalNeighbours(maze_, cell, number) - equalNeighbours(maze_, cell, old);
            const int tolerance = draft_.rng.below(1 + hottest * left / steps);
            if (next.score - clustering * unit / 2 + tolerance >= current.score) {
                current = next;
                findBranches();
            } else {
                renumber(cell, old);
            }
        }
    }

private:
    static constexpr int unit = 16;

    struct Grade {
        int effort = 0;
        int score = 0;
    };

    bool hasArrived(Grade now, int effort) const {
        return aim_ == Aim::Harder ? now.effort >= effort : now.effort <= effort;
    }

    /// Effort is a minimum, which few single changes move. The score also rewards the cost of each
    /// kind of search alone, and so shows the way across those plateaus.
    Grade grade() const {
        const std::vector<int> costs =
            searchCosts(graph_.distances(maze_.start(), Course::Forwards),
                        graph_.distances(maze_.goal(), Course::Backwards),
                        static_cast<int>(draft_.path.size()) - 1);
        const int effort = std::ranges::min(costs);
        if (aim_ == Aim::Easier) {
            // A beginner searches forwards.
            return {costs.back(), -4 * unit * costs.back()};
        }
        const int mean =
            unit * std::accumulate(costs.begin(), costs.end(), 0) / static_cast<int>(costs.size());
        return {effort, unit * (2 * effort + costs.front() + costs.back()) + mean};
    }

    /// A cell, and a number that opens no second way; its present one if there is no other.
    std::pair<Cell, int> proposal() {
        Cell cell = 0;
        do {
            cell = draft_.rng.below(maze_.cellCount());
        } while (draft_.onPath[cell]);
        const int largest = draft_.table.largest();
        const int first = draft_.rng.below(largest);
        for (int turn = 0; turn < largest; ++turn) {
            const int number = (first + turn) % largest + 1;
            if (number != maze_.number(cell) && keepsUnique(cell, number)) {
                return {cell, number};
            }
        }
        return {cell, maze_.number(cell)};
    }

    bool keepsUnique(Cell cell, int number) const {
        return leaves_[cell] == Graph::unreached ||
               std::ranges::all_of(draft_.table.exits(cell, number), [&](JumpTable::Exit exit) {
                   return rejoins_[exit.cell] <= leaves_[cell];
               });
    }

    void renumber(Cell cell, int number) {
        maze_.setNumber(cell, number);
        graph_.update(maze_, cell);
    }

    void findBranches() {
        leaves_ = branchSteps(graph_, draft_.path, Course::Forwards);
        rejoins_ = branchSteps(graph_, draft_.path, Course::Backwards);
    }

    Draft& draft_;
    Aim aim_;
    Maze& maze_;
    Graph graph_;
    std::vector<int> leaves_;
    std::vector<int> rejoins_;
};

} // namespace

void anneal(Draft& draft, Aim aim, int effort, int steps) {
    if (std::ssize(draft.path) < draft.maze.cellCount()) {
        Annealer(draft, aim).run(effort, steps);
    }
}

} // namespace puzzlebox::maze
