#pragma once

#include "core/games/sliding/board/phase.h"

namespace puzzlebox::sliding {

/// The fewest moves that finish a row, a column or the rest of a small board, from every placement
/// of the blank and of the tiles in question.
class PhaseTable {
public:
    /// Whether the phase has few enough placements on a board of this size.
    static bool exists(const Phase& phase, const Board& board);

    PhaseTable(const Phase& phase, const Board& board);

    /// `part` is the phase's area, cut from the board.
    int distance(const Board& part) const;
    std::vector<Slide> shortestWay(Board part) const;

private:
    /// What the cell of each tile counts in an index, and 0 for a tile that does not matter.
    std::vector<int> weights_;
    std::vector<std::uint8_t> distances_;
};

} // namespace puzzlebox::sliding
