#include "core/games/sliding/board/area.h"

#include <numeric>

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

Board Area::around(const Board& part) const {
    const auto outer = [this](int cell) {
        return (top_ + cell / width_) * boardWidth_ + left() + cell % width_;
    };
    std::vector<Tile> tiles(boardWidth_ * (top_ + height_));
    std::iota(tiles.begin(), tiles.end(), Tile{1});
    for (int cell = 0; cell < cellCount(); ++cell) {
        tiles[outer(cell)] = part[cell] == 0 ? 0 : outer(part[cell] - 1) + 1;
    }
    return {boardWidth_, top_ + height_, tiles};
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
