#include "core/games/maze/generator/trees.h"

#include "core/games/maze/board/move.h"

#include <algorithm>
#include <numeric>

namespace puzzlebox::maze {
namespace {

/// A breadth-first walk over a maze that is numbered as it goes.
class Growth {
public:
    Growth(const Maze& maze, Cell root) : maze_(maze), reached_(maze.cellCount()) { reach(root); }

    bool has(Cell cell) const { return reached_[cell]; }

    void reach(Cell cell) {
        if (!reached_[cell]) {
            reached_[cell] = true;
            queue_.push_back(cell);
        }
    }

    /// The next cell to grow from. Its links and portal, which lead both ways, are followed.
    std::optional<Cell> next() {
        if (head_ == queue_.size()) {
            return std::nullopt;
        }
        const Cell cell = queue_[head_++];
        for (const Move move : std::span(allMoves).subspan(sides.size())) {
            if (const std::optional<Cell> end = landing(maze_, cell, move)) {
                reach(*end);
            }
        }
        return cell;
    }

private:
    const Maze& maze_;
    std::vector<bool> reached_;
    std::vector<Cell> queue_;
    std::size_t head_ = 0;
};

/// Gives a cell the number of most merit, with some chance and a dislike of clusters. `merit` is
/// empty for a number that will not do.
template <class Merit>
void chooseNumber(Draft& draft, Cell cell, const Merit& merit) {
    std::optional<int> best;
    for (int number = 1; number <= draft.table.largest(); ++number) {
        if (const std::optional<int> own = merit(number)) {
            const int score =
                *own + draft.rng.below(100) - 70 * equalNeighbours(draft.maze, cell, number);
            if (!best || score > *best) {
                best = score;
                draft.maze.setNumber(cell, number);
            }
        }
    }
}

int exitsInto(const Growth& tree, std::span<const JumpTable::Exit> exits) {
    return static_cast<int>(
        std::ranges::count_if(exits, [&](JumpTable::Exit exit) { return tree.has(exit.cell); }));
}

} // namespace

void splitZones(Draft& draft) {
    constexpr int largestCascade = 4;
    // A solver takes the smaller tree, so equal ones are hardest. Not all of the zone is reached.
    const int percent = draft.recipe.difficulty == Difficulty::Easy ? 30 : 52;
    const int wanted =
        (draft.maze.cellCount() - static_cast<int>(draft.path.size())) * percent / 100;
    std::vector<Cell> cells(draft.maze.cellCount());
    std::iota(cells.begin(), cells.end(), 0);
    draft.rng.shuffle(cells);
    for (auto cell = cells.begin(); cell != cells.end() && draft.zone.size() > wanted; ++cell) {
        draft.zone.evict(*cell, largestCascade);
    }
}

void growForwardTree(Draft& draft) {
    // An easy maze has short dead ends.
    const int perNewCell = draft.recipe.difficulty == Difficulty::Easy ? -60 : 60;
    Growth tree(draft.maze, draft.maze.start());
    while (const std::optional<Cell> cell = tree.next()) {
        if (*cell == draft.maze.goal()) {
            continue;
        }
        if (draft.maze.number(*cell) == 0) {
            chooseNumber(draft, *cell, [&](int number) {
                const auto exits = draft.table.exits(*cell, number);
                const int newCells = static_cast<int>(exits.size()) - exitsInto(tree, exits);
                return draft.zone.isSafe(*cell, number) ? std::optional(perNewCell * newCells)
                                                        : std::nullopt;
            });
        }
        for (const JumpTable::Exit exit : draft.table.exits(*cell, draft.maze.number(*cell))) {
            tree.reach(exit.cell);
        }
    }
}

void growBackwardTree(Draft& draft) {
    constexpr int branches = 3;
    Maze& maze = draft.maze;
    const auto isBlank = [&](Cell cell) { return maze.number(cell) == 0 && cell != maze.goal(); };
    Growth tree(maze, maze.goal());
    std::vector<JumpTable::Entry> entries;
    while (const std::optional<Cell> cell = tree.next()) {
        entries.assign(draft.table.entries(*cell).begin(), draft.table.entries(*cell).end());
        draft.rng.shuffle(entries);
        int grown = 0;
        for (const auto [source, number] : entries) {
            if (grown < branches && isBlank(source) && equalNeighbours(maze, source, number) == 0) {
                maze.setNumber(source, number);
                ++grown;
            }
            if (maze.number(source) == number) {
                tree.reach(source);
            }
        }
    }
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        if (isBlank(cell)) {
            chooseNumber(draft, cell, [&](int number) {
                return std::optional(exitsInto(tree, draft.table.exits(cell, number)) > 0 ? 200
                                                                                          : 0);
            });
        }
    }
}

} // namespace puzzlebox::maze
