#include "core/games/sliding/board/grids_colours.h"

#include <algorithm>
#include <utility>

namespace puzzlebox::sliding {
namespace {

struct Part {
    int top;
    int left;
    int height;
    int width;

    bool contains(const Board& board, int cell) const {
        const int row = cell / board.width() - top;
        const int column = cell % board.width() - left;
        return row >= 0 && row < height && column >= 0 && column < width;
    }

    std::pair<Part, Part> halves() const {
        if (height >= width) {
            const int rows = (height + 1) / 2;
            return {{top, left, rows, width}, {top + rows, left, height - rows, width}};
        }
        const int columns = (width + 1) / 2;
        return {{top, left, height, columns}, {top, left + columns, height, width - columns}};
    }
};

/// Solving a large half borrows a tile from the other now and then, which must not make the
/// colours flicker.
bool areApart(const Board& board, const Part& first, const Part& second) {
    constexpr int cellsOfLargeHalf = 12;
    int strays = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        strays += board[cell] != 0 && first.contains(board, cell) &&
                  second.contains(board, board[cell] - 1);
    }
    return strays <= (first.width * first.height >= cellsOfLargeHalf ? 1 : 0);
}

} // namespace

int gridsColour(const Board& board, Tile tile) {
    Part part{0, 0, board.height(), board.width()};
    int colour = 0;
    for (int step = 1; step < gridsColourCount; step *= 2) {
        const auto [first, second] = part.halves();
        const bool inFirst = first.contains(board, tile - 1);
        colour += inFirst ? 0 : step;
        part = inFirst ? first : second;
        if (std::max(part.width, part.height) <= Board::shortestSide ||
            !areApart(board, first, second)) {
            break;
        }
    }
    return colour;
}

} // namespace puzzlebox::sliding
