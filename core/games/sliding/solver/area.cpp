#include "core/games/sliding/solver/area.h"

namespace puzzlebox::sliding {

std::vector<int> Area::cellsOf(Edge edge) const {
    std::vector<int> cells(edge == Edge::Row ? width_ : height_);
    for (int index = 0; index < std::ssize(cells); ++index) {
        cells[index] = top_ * boardWidth_ + left() + index * (edge == Edge::Row ? 1 : boardWidth_);
    }
    return cells;
}

void Area::lose(Edge edge) {
    if (edge == Edge::Row) {
        ++top_;
        --height_;
    } else {
        --width_;
    }
}

Board Area::cutFrom(const Board& board) const {
    std::vector<Tile> tiles;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (contains(cell)) {
            const int home = board[cell] - 1;
            const int inside = (home / boardWidth_ - top_) * width_ + home % boardWidth_ - left();
            tiles.push_back(home < 0 ? 0 : inside + 1);
        }
    }
    return {width_, height_, tiles};
}

void extend(Board& board, std::vector<Slide>& moves, std::span<const Slide> more) {
    for (const Slide slide : more) {
        board.apply(slide);
        if (!moves.empty() && moves.back() == opposite(slide)) {
            moves.pop_back();
        } else {
            moves.push_back(slide);
        }
    }
}

} // namespace puzzlebox::sliding
