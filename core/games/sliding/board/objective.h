#pragma once

#include "core/games/sliding/board/phase.h"

namespace puzzlebox::sliding {

/// What ends a game: a phase, some tiles in their places or, with neither, the solved board.
struct Objective {
    std::optional<Phase> phase;
    /// In rising order.
    std::vector<Tile> tiles;

    bool isSplit() const { return phase && phase->isSplit(); }
    bool isDone(const Board& board) const;
    /// The tiles that are home in the end, those of earlier phases too. A split has none.
    std::vector<Tile> tilesOn(const Board& board) const;
    /// The steps that a tile on `cell` has still to take. 0 for one that may end anywhere.
    int stepsLeft(const Board& board, Tile tile, int cell) const;
};

/// `moves`, as far as the first position in which the objective is done.
std::vector<Slide> untilDone(const Objective& objective, Board board, std::vector<Slide> moves);

} // namespace puzzlebox::sliding
