#pragma once

#include "core/games/sliding/board/board.h"

#include <vector>

namespace puzzlebox::sliding {

/// A board's cells and how they touch, tabulated so that searches need not divide.
class Geometry {
public:
    /// A way for the blank to leave a cell: the tile on `cell` slides in.
    struct Exit {
        int cell;
        Slide slide;
    };

    explicit Geometry(const Board& board);

    int cellCount() const { return cellCount_; }
    const std::vector<Exit>& exits(int blank) const { return exits_[blank]; }
    int distance(int from, int to) const { return distances_[from * cellCount_ + to]; }

private:
    int cellCount_;
    std::vector<std::vector<Exit>> exits_;
    std::vector<std::uint8_t> distances_;
};

} // namespace puzzlebox::sliding
