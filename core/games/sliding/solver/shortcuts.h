#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/board/board.h"

namespace puzzlebox::sliding {

/// A shorter way between the positions after `from` and after `to` moves.
struct Shortcut {
    int from = 0;
    int to = 0;
    std::vector<Slide> moves;

    int saving() const { return to - from - static_cast<int>(moves.size()); }
};

/// The position before the first move, and after each.
std::vector<Board> positionsAlong(Board board, std::span<const Slide> moves);

/// Shortcuts that do not overlap, in order. It needs no tables, and so works on any board, but
/// finds only what about `nodes` nodes reveal. Loops are found whatever their length.
std::vector<Shortcut> findShortcuts(const Board& start, std::span<const Slide> moves,
                                    std::uint64_t nodes, Budget& budget);

std::vector<Slide> withShortcuts(std::span<const Slide> moves, std::span<const Shortcut> shortcuts);

} // namespace puzzlebox::sliding
