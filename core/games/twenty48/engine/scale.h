#pragma once

#include "core/games/twenty48/board/board.h"

#include <span>

namespace puzzlebox::twenty48 {

/// The network's values are for a narrowed board, and for play without search. This turns them into
/// the points that the engine goes on to score from the true board. It never changes their order.
class Scale {
public:
    /// A game is cut into stretches by the sum of its tiles. Those from 32768 on repeat the ones
    /// from 16384.
    static constexpr int stretchSum = 512;
    static constexpr int stretchCount = 64;

    /// For each stretch, the points scored for 100 that the network expects. They belong to the
    /// shipped weights, and `puzzlebox-cli bench 2048-scale` measures them.
    static std::span<const int, stretchCount> percents();

    Scale(const Board& board, const Board& narrow);

    int stretch() const { return stretch_; }
    /// The points for merging equal tiles until none are left. They come first, and need no guess.
    int inStore() const { return inStore_; }
    int points(int narrowValue) const;

private:
    int stretch_;
    int inStore_;
    int narrowInStore_;
};

} // namespace puzzlebox::twenty48
