#include "core/games/sliding/board/objective.h"

namespace puzzlebox::sliding {
namespace {

bool mustBeHome(const Objective& objective, const Board& board, Tile tile) {
    if (!objective.phase) {
        return objective.tiles.empty() || std::ranges::binary_search(objective.tiles, tile);
    }
    const Phase& phase = *objective.phase;
    const int home = tile - 1;
    if (phase.isFirstHalf()) {
        return lineOf(board, phase.edge(), home) < halfOf(board, phase.edge());
    }
    if (phase.kind == Phase::Kind::Row || phase.kind == Phase::Kind::Column) {
        Area after = phase.areaOn(board);
        after.lose(phase.edge());
        return !after.contains(home);
    }
    return !phase.isSplit();
}

} // namespace

bool Objective::isDone(const Board& board) const {
    if (tiles.empty()) {
        return phase ? phase->isDone(board) : board.isSolved();
    }
    return std::ranges::all_of(tiles, [&](Tile tile) { return board[tile - 1] == tile; });
}

std::vector<Tile> Objective::tilesOn(const Board& board) const {
    std::vector<Tile> needed;
    for (int tile = 1; tile < board.cellCount(); ++tile) {
        if (mustBeHome(*this, board, tile)) {
            needed.push_back(tile);
        }
    }
    return needed;
}

int Objective::stepsLeft(const Board& board, Tile tile, int cell) const {
    if (tile == 0) {
        return 0;
    }
    const int home = tile - 1;
    if (phase && phase->isSplit()) {
        // A split is done once the first half holds no tile of the second.
        const Edge edge = phase->edge();
        const int half = halfOf(board, edge);
        return lineOf(board, edge, home) < half ? 0 : std::max(half - lineOf(board, edge, cell), 0);
    }
    const int width = board.width();
    return mustBeHome(*this, board, tile)
               ? std::abs(cell % width - home % width) + std::abs(cell / width - home / width)
               : 0;
}

std::vector<Slide> untilDone(const Objective& objective, Board board, std::vector<Slide> moves) {
    std::size_t count = 0;
    while (count < moves.size() && !objective.isDone(board)) {
        board.apply(moves[count++]);
    }
    moves.resize(count);
    return moves;
}

} // namespace puzzlebox::sliding
