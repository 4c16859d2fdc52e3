#include "core/games/sliding/solver/shortest_ways.h"

#include "core/base/rng.h"
#include "core/games/sliding/solver/geometry.h"

namespace puzzlebox::sliding {

/// Iterative deepening. No round allows more moves than the start needs, so a position that is
/// finished in the moves left needs exactly those, and what is learned of it holds on any path.
class ShortestWays::Search {
public:
    Search(ShortestWays& ways, const Objective& objective, const Board& board, Budget& budget)
        : ways_(ways),
          budget_(budget),
          geometry_(board),
          cells_(board.cellCount()),
          tiles_(board.tiles().begin(), board.tiles().end()),
          steps_(ways.keys_.size()) {
        for (int index = 0; index < std::ssize(steps_); ++index) {
            steps_[index] = objective.stepsLeft(board, index / cells_, index % cells_);
        }
        start_ = {board.blank(), board.blank(), 0, ways.keyOf(board)};
        for (int cell = 0; cell < cells_; ++cell) {
            start_.steps += steps_[board[cell] * cells_ + cell];
        }
    }

    bool finishesIn(int moves) { return visit(start_, moves); }

private:
    struct Node {
        int blank = 0;
        int cameFrom = 0;
        /// Of all tiles together.
        int steps = 0;
        std::uint64_t key = 0;
    };

    /// The blank has to reach a tile before its first step, and to pass it before each other one.
    int lowerBound(const Node& node) const {
        int nearest = cells_;
        int slowest = 0;
        for (int cell = 0; cell < cells_; ++cell) {
            if (const int steps = steps_[tiles_[cell] * cells_ + cell]; steps > 0) {
                const int away = geometry_.distance(node.blank, cell);
                nearest = std::min(nearest, away);
                slowest = std::max(slowest, away + 3 * (steps - 1));
            }
        }
        return std::max(slowest, node.steps + nearest - 1);
    }

    bool visit(const Node& node, int left) {
        if (node.steps == 0) {
            ways_.movesLeft_[node.key] = 0;
            return true;
        }
        if (node.steps > left || !budget_.spend() || lowerBound(node) > left) {
            return false;
        }
        if (int& tried = tried_[node.key]; std::exchange(tried, std::max(tried, left)) >= left) {
            const auto known = ways_.movesLeft_.find(node.key);
            return known != ways_.movesLeft_.end() && known->second == left;
        }
        bool finishes = false;
        for (const Geometry::Exit exit : geometry_.exits(node.blank)) {
            if (exit.cell == node.cameFrom) {
                continue;
            }
            const int from = tiles_[exit.cell] * cells_ + exit.cell;
            const int to = tiles_[exit.cell] * cells_ + node.blank;
            const std::vector<std::uint64_t>& keys = ways_.keys_;
            const Node next{exit.cell, node.blank, node.steps - steps_[from] + steps_[to],
                            node.key ^ keys[from] ^ keys[to] ^ keys[node.blank] ^ keys[exit.cell]};
            std::swap(tiles_[node.blank], tiles_[exit.cell]);
            finishes = visit(next, left - 1) || finishes;
            std::swap(tiles_[node.blank], tiles_[exit.cell]);
        }
        if (finishes) {
            ways_.movesLeft_[node.key] = left;
        }
        return finishes;
    }

    ShortestWays& ways_;
    Budget& budget_;
    Geometry geometry_;
    int cells_;
    std::vector<Tile> tiles_;
    /// Objective::stepsLeft, for each tile and cell.
    std::vector<std::uint8_t> steps_;
    Node start_;
    /// The most moves that each position has been searched with.
    std::unordered_map<std::uint64_t, int> tried_;
};

ShortestWays::ShortestWays(const Objective& objective, const Board& board) {
    const int cells = board.cellCount();
    keys_.reserve(static_cast<std::size_t>(cells) * cells);
    for (int tile = 0; tile < cells; ++tile) {
        const bool matters = tile == 0 || objective.stepsLeft(board, tile, tile == 1 ? 1 : 0) > 0;
        Rng rng(objective.isSplit() ? std::min(tile, 1) : tile);
        for (int cell = 0; cell < cells; ++cell) {
            keys_.push_back(matters ? rng.next() : 0);
        }
    }
}

std::optional<ShortestWays> ShortestWays::find(const Objective& objective, const Board& board,
                                               int longest, std::uint64_t nodes, Budget& budget) {
    ShortestWays ways(objective, board);
    Budget share(nodes, budget);
    Search search(ways, objective, board, share);
    for (; ways.length_ <= longest && !share.exhausted(); ++ways.length_) {
        if (search.finishesIn(ways.length_) && !share.exhausted()) {
            return ways;
        }
    }
    return std::nullopt;
}

std::uint64_t ShortestWays::keyOf(const Board& board) const {
    std::uint64_t key = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        key ^= keys_[board[cell] * board.cellCount() + cell];
    }
    return key;
}

std::optional<int> ShortestWays::movesLeft(const Board& board) const {
    const auto found = movesLeft_.find(keyOf(board));
    return found != movesLeft_.end() ? std::optional(found->second) : std::nullopt;
}

bool ShortestWays::allows(Board board, Slide slide) const {
    const std::optional<int> left = movesLeft(board);
    return left && board.apply(slide) && movesLeft(board) == *left - 1;
}

std::vector<Slide> ShortestWays::from(Board board) const {
    std::vector<Slide> way(movesLeft(board).value_or(0));
    for (Slide& step : way) {
        step = *std::ranges::find_if(slides, [&](Slide slide) { return allows(board, slide); });
        board.apply(step);
    }
    return way;
}

} // namespace puzzlebox::sliding
