#pragma once

#include "core/games/sliding/board/board.h"

#include <algorithm>
#include <vector>

namespace puzzlebox::sliding {

/// The top row or the left column of an area.
enum class Edge : std::uint8_t { Row, Column };

/// The bottom right part of a board that is left when some rows and columns are done.
class Area {
public:
    explicit Area(const Board& board, int top = 0, int left = 0)
        : boardWidth_(board.width()),
          top_(top),
          width_(board.width() - left),
          height_(board.height() - top) {}

    int top() const { return top_; }
    int left() const { return boardWidth_ - width_; }
    int width() const { return width_; }
    int height() const { return height_; }
    int cellCount() const { return width_ * height_; }
    bool contains(int cell) const {
        return cell / boardWidth_ >= top_ && cell % boardWidth_ >= left();
    }

    /// Tiles cannot pass each other in less than two rows and two columns.
    bool canLose(Edge edge) const { return (edge == Edge::Row ? height_ : width_) > 2; }
    /// The edge whose loss keeps the area closest to a square.
    Edge nextEdge() const { return height_ >= width_ ? Edge::Row : Edge::Column; }
    std::vector<int> cellsOf(Edge edge) const;
    void lose(Edge edge);

    /// The area as a board of its own. Every tile outside it must be home.
    Board cutFrom(const Board& board) const;
    /// The reverse: a whole board that is solved outside the area.
    Board around(const Board& part) const;

private:
    int boardWidth_;
    int top_;
    int width_;
    int height_;
};

inline bool areHome(const Board& board, std::span<const int> cells) {
    return std::ranges::all_of(cells, [&](int cell) { return board[cell] == cell + 1; });
}

/// Plays `more` on `board`, and adds it to `moves`, where a move and its undoing cancel out.
void extend(Board& board, std::vector<Slide>& moves, std::span<const Slide> more);

} // namespace puzzlebox::sliding
