#include "core/games/sliding/solver/optimal_search.h"

#include "core/base/divided_up.h"
#include "core/games/sliding/solver/geometry.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace puzzlebox::sliding {
namespace {

/// No board with tables needs more; 4×4 and 2×6 both need exactly this many at worst.
constexpr int longestSolution = 80;

/// The cell that mirrors `cell` in the main diagonal. Only a square has such a mirror.
int mirrored(const Board& board, int cell) {
    const int side = board.width();
    return side == board.height() ? cell % side * side + cell / side : cell;
}

Tile mirroredTile(const Board& board, Tile tile) {
    return tile == 0 ? 0 : mirrored(board, tile - 1) + 1;
}

/// A board that is exactly as far from solved, and so gets a second bound out of the same tables.
Board mirrorImage(const Board& board) {
    std::vector<Tile> tiles(board.cellCount());
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        tiles[mirrored(board, cell)] = mirroredTile(board, board[cell]);
    }
    return {board.width(), board.height(), tiles};
}

/// Remembers recent positions, to skip those that two orders of moves both lead to.
class Transpositions {
public:
    /// False if the position has been met before with at least as many moves left.
    bool isNew(std::uint64_t tiles, int movesLeft) {
        // An odd multiplier is invertible, so the slot and the rest together identify the position.
        const std::uint64_t mixed = tiles * 0x9e3779b97f4a7c15U;
        std::uint64_t& slot = slots_[mixed >> (64 - slotBits)];
        const std::uint64_t entry = (mixed << slotBits) + movesLeft + 1;
        const bool known = slot - entry <= longestSolution;
        slot = known ? slot : entry;
        return !known;
    }

private:
    static constexpr int slotBits = 14;
    std::vector<std::uint64_t> slots_ = std::vector<std::uint64_t>(std::size_t{1} << slotBits);
};

/// A depth-first search under a bound that descends with a batch of positions at a time. One at a
/// time it would wait for memory at every node; in a batch the look-ups overlap, and need no
/// branch.
class OptimalSearch {
public:
    OptimalSearch(std::span<const PatternTable> tables, const Board& board, Budget& budget)
        : budget_(budget) {
        assert(tables.size() <= mostTables);
        Node root;
        root.blank = root.cameFrom = board.blank();
        track(tables, board, Direct, root);
        track(tables, mirrorImage(board), Mirror, root);
        const Geometry geometry(board);
        for (int cell = 0; cell < board.cellCount(); ++cell) {
            root.tiles |= std::uint64_t{board[cell]} << 4 * cell;
            cellsIn_[Direct][cell] = cell;
            cellsIn_[Mirror][cell] = mirrored(board, cell);
            exits_[cell].fill(cell);
            for (const auto [from, slide] : geometry.exits(cell)) {
                exits_[cell][std::to_underlying(slide)] = from;
            }
        }
        levels_[0] = {root};
    }

    int lowerBound() const { return std::ranges::max(levels_[0][0].estimates); }

    std::optional<std::vector<Slide>> within(int length) {
        bound_ = std::min(length, longestSolution);
        if (lowerBound() == 0 && bound_ >= 0) {
            solution_.emplace();
        } else if (lowerBound() <= bound_) {
            descend(0, 0, 1);
        }
        return solution_;
    }

    void showProgress() { showsProgress_ = true; }

private:
    enum View { Direct, Mirror };
    static constexpr int mostTables = 3;
    static constexpr int batchSize = 128;

    struct Node {
        /// Four bits a cell.
        std::uint64_t tiles = 0;
        /// By view, then by table.
        std::array<std::array<Placement, mostTables>, 2> placements{};
        std::array<std::array<std::uint8_t, mostTables>, 2> distances{};
        std::array<std::uint8_t, 2> estimates{};
        std::uint8_t blank = 0;
        std::uint8_t cameFrom = 0;
        /// An index into the level above.
        std::uint16_t parent = 0;
    };
    /// A move that the tables have not yet ruled out, with what they said about it in each view.
    struct Candidate {
        std::uint16_t parent;
        std::uint8_t from;
        Tile tile;
        std::array<Placement, 2> placements;
        std::array<std::int8_t, 2> changes;
        std::uint32_t entry;
    };
    struct Owner {
        const PatternTable* table;
        const PatternSpace* space;
        int index;
    };

    void track(std::span<const PatternTable> tables, const Board& seen, View view, Node& root) {
        for (int index = 0; index < std::ssize(tables); ++index) {
            const PatternTable& table = tables[index];
            root.placements[view][index] = table.space().placementOf(seen, table.tiles());
            root.distances[view][index] = table.distance(seen);
            root.estimates[view] += root.distances[view][index];
            for (const Tile tile : table.tiles()) {
                owners_[view][view == Mirror ? mirroredTile(seen, tile) : tile] = {
                    &table, &table.space(), index};
            }
        }
    }

    /// Searches below the nodes of a level, which stand for the stretch of the whole tree that
    /// begins at `start` and is `width` wide. Returns whether the search is over.
    bool descend(int depth, double start, double width) {
        const std::vector<Node>& nodes = levels_[depth];
        const auto count = static_cast<int>(nodes.size());
        const int batches = dividedUp(count, batchSize);
        for (int batch = 0; batch < batches; ++batch) {
            const double reached = start + width * batch / batches;
            report(reached);
            std::span candidates =
                listMoves(nodes, count * batch / batches, count * (batch + 1) / batches);
            if (!budget_.spend(candidates.size())) {
                return true;
            }
            candidates = sift(candidates, depth, Direct);
            candidates = sift(candidates, depth, Mirror);
            if (makeChildren(candidates, depth) || descend(depth + 1, reached, width / batches)) {
                return true;
            }
        }
        return false;
    }

    std::span<Candidate> listMoves(const std::vector<Node>& nodes, int first, int last) {
        std::size_t count = 0;
        for (int parent = first; parent < last; ++parent) {
            const Node& node = nodes[parent];
            for (const std::uint8_t from : exits_[node.blank]) {
                Candidate& candidate = candidates_[count];
                candidate.parent = parent;
                candidate.from = from;
                candidate.tile = node.tiles >> 4 * from & 15U;
                count += from != node.blank && from != node.cameFrom;
            }
        }
        return std::span(candidates_).first(count);
    }

    /// Keeps the candidates that can still finish within the bound, as far as one view knows.
    std::span<Candidate> sift(std::span<Candidate> candidates, int depth, View view) {
        const Node* const parents = levels_[depth].data();
        for (Candidate& candidate : candidates) {
            const Node& parent = parents[candidate.parent];
            const Owner& owner = owners_[view][candidate.tile];
            const PatternSpace::Step step{cellsIn_[view][candidate.from],
                                          cellsIn_[view][parent.blank]};
            const Placement placement =
                owner.space->after(parent.placements[view][owner.index], step);
            candidate.placements[view] = placement;
            candidate.entry =
                static_cast<std::uint32_t>(owner.space->entryOf(placement, step.from));
        }
        for (Candidate& candidate : candidates) {
            const Owner& owner = owners_[view][candidate.tile];
            candidate.changes[view] = owner.table->change(
                parents[candidate.parent].distances[view][owner.index], candidate.entry);
        }
        const int movesLeft = bound_ - depth - 1;
        std::size_t kept = 0;
        for (const Candidate candidate : candidates) {
            candidates[kept] = candidate;
            kept +=
                parents[candidate.parent].estimates[view] + candidate.changes[view] <= movesLeft;
        }
        return candidates.first(kept);
    }

    /// Fills the level below `depth`, and returns whether the solved board is in it.
    bool makeChildren(std::span<const Candidate> candidates, int depth) {
        std::vector<Node>& children = levels_[depth + 1];
        children.clear();
        for (const Candidate& candidate : candidates) {
            const Node& parent = levels_[depth][candidate.parent];
            const std::uint64_t tile = candidate.tile;
            const std::uint64_t tiles =
                parent.tiles ^ tile << 4 * candidate.from ^ tile << 4 * parent.blank;
            if (!transpositions_.isNew(tiles, bound_ - depth - 1)) {
                continue;
            }
            Node& child = children.emplace_back(parent);
            child.tiles = tiles;
            child.cameFrom = parent.blank;
            child.blank = candidate.from;
            child.parent = candidate.parent;
            for (const View view : {Direct, Mirror}) {
                const int index = owners_[view][tile].index;
                child.placements[view][index] = candidate.placements[view];
                child.distances[view][index] += candidate.changes[view];
                child.estimates[view] += candidate.changes[view];
            }
            if (child.estimates[Direct] == 0) {
                traceBack(child, depth + 1);
                return true;
            }
        }
        if (children.size() > batchSize) {
            // The most promising go first, which ends the last round sooner.
            std::ranges::stable_sort(children, {}, [](const Node& node) {
                return node.estimates[Direct] + node.estimates[Mirror];
            });
        }
        return false;
    }

    void traceBack(Node node, int depth) {
        std::vector<Slide>& path = solution_.emplace(depth);
        while (depth-- > 0) {
            const auto& exits = exits_[node.cameFrom];
            path[depth] = slides[std::ranges::find(exits, node.blank) - exits.begin()];
            node = levels_[depth][node.parent];
        }
    }

    /// Nobody knows which round is the last, so progress is measured against the hardest boards.
    /// Each round gets four times the room of the one before, except that a round at the longest
    /// length cannot fail, and ends early.
    void report(double shareOfRound) {
        constexpr double failingRounds = 0.9;
        if (!showsProgress_) {
            return;
        }
        const int roundsLeft = (longestSolution - bound_) / 2;
        const double share =
            roundsLeft == 0 ? std::lerp(failingRounds, 1.0, shareOfRound)
                            : failingRounds * std::ldexp(1 + 3 * shareOfRound, -2 * roundsLeft);
        budget_.setProgress(static_cast<float>(share));
    }

    Budget& budget_;
    /// By view, then by the tile or the cell of the real board.
    std::array<std::array<Owner, PatternSpace::mostCells>, 2> owners_{};
    std::array<std::array<std::uint8_t, PatternSpace::mostCells>, 2> cellsIn_{};
    /// By the blank's cell, then by slide: the cell that moves, or the blank's own at an edge.
    std::array<std::array<std::uint8_t, slides.size()>, PatternSpace::mostCells> exits_{};
    /// Each holds the children of one batch of the level above.
    std::array<std::vector<Node>, longestSolution + 1> levels_;
    std::array<Candidate, slides.size() * batchSize> candidates_{};
    Transpositions transpositions_;
    std::optional<std::vector<Slide>> solution_;
    int bound_ = 0;
    bool showsProgress_ = false;
};

} // namespace

std::optional<std::vector<Slide>> shortestSolution(std::span<const PatternTable> tables,
                                                   const Board& board, Budget& budget) {
    OptimalSearch search(tables, board, budget);
    search.showProgress();
    // Every solution has the parity of the lower bound.
    for (int length = search.lowerBound(); !budget.exhausted(); length += 2) {
        assert(length <= longestSolution);
        if (auto solution = search.within(length)) {
            return solution;
        }
    }
    return std::nullopt;
}

std::optional<std::vector<Slide>> solutionWithin(std::span<const PatternTable> tables,
                                                 const Board& board, int length, Budget& budget) {
    return OptimalSearch(tables, board, budget).within(length);
}

} // namespace puzzlebox::sliding
