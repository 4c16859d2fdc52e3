#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/board/objective.h"

#include <unordered_map>

namespace puzzlebox::sliding {

/// Every shortest way from one position to an objective, on a board of any size. It needs no
/// tables, and so reaches only about twenty moves. The ways may pass through finished tiles.
class ShortestWays {
public:
    /// Empty if it takes more than `longest` moves, or more than `nodes` to find out, or if the
    /// budget ends first.
    static std::optional<ShortestWays> find(const Objective& objective, const Board& board,
                                            int longest, std::uint64_t nodes, Budget& budget);

    int length() const { return length_; }
    /// Empty for a position on none of the ways.
    std::optional<int> movesLeft(const Board& board) const;
    /// Whether a move from a position on one of the ways keeps to them.
    bool allows(Board board, Slide slide) const;
    /// The rest of a way. No moves for a position on none.
    std::vector<Slide> from(Board board) const;

private:
    class Search;

    ShortestWays(const Objective& objective, const Board& board);
    std::uint64_t keyOf(const Board& board) const;

    /// For each tile and cell. Tiles that the objective does not tell apart have the same keys.
    std::vector<std::uint64_t> keys_;
    std::unordered_map<std::uint64_t, int> movesLeft_;
    int length_ = 0;
};

} // namespace puzzlebox::sliding
