#include "core/games/sliding/board/board.h"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <numeric>

namespace puzzlebox::sliding {

Slide opposite(Slide slide) {
    return static_cast<Slide>(static_cast<int>(slide) ^ 1);
}

Board::Board(int width, int height) : width_(width), height_(height), blank_(width * height - 1) {
    std::iota(tiles_.begin(), tiles_.begin() + blank_, Tile{1});
}

Board::Board(int width, int height, std::span<const Tile> tiles)
    : width_(width), height_(height), blank_(std::ranges::find(tiles, 0) - tiles.begin()) {
    assert(std::ssize(tiles) == cellCount() && blank_ < cellCount());
    std::ranges::copy(tiles, tiles_.begin());
}

std::optional<int> Board::mover(Slide slide) const {
    const int column = blank_ % width_ + (slide == Slide::Left) - (slide == Slide::Right);
    const int row = blank_ / width_ + (slide == Slide::Up) - (slide == Slide::Down);
    if (column < 0 || row < 0 || column >= width_ || row >= height_) {
        return std::nullopt;
    }
    return row * width_ + column;
}

bool Board::apply(Slide slide) {
    const std::optional<int> cell = mover(slide);
    if (cell) {
        std::swap(tiles_[blank_], tiles_[*cell]);
        blank_ = *cell;
    }
    return cell.has_value();
}

std::vector<Slide> Board::runTo(int cell) const {
    const int across = cell % width_ - blank_ % width_;
    const int down = cell / width_ - blank_ / width_;
    std::vector<Slide> run;
    if (down == 0) {
        run.assign(std::abs(across), across > 0 ? Slide::Left : Slide::Right);
    } else if (across == 0) {
        run.assign(std::abs(down), down > 0 ? Slide::Up : Slide::Down);
    }
    return run;
}

bool Board::isSolved() const {
    for (int cell = 0; cell + 1 < cellCount(); ++cell) {
        if (tiles_[cell] != cell + 1) {
            return false;
        }
    }
    return true;
}

bool Board::isSolvable() const {
    // A vertical slide jumps width − 1 tiles, so on even widths it flips the inversions' parity.
    int parity = width_ % 2 == 0 ? height_ - 1 - blank_ / width_ : 0;
    for (int first = 0; first < cellCount(); ++first) {
        for (int second = first + 1; second < cellCount(); ++second) {
            parity += tiles_[second] != 0 && tiles_[first] > tiles_[second];
        }
    }
    return parity % 2 == 0;
}

int Board::manhattan() const {
    int sum = 0;
    for (int cell = 0; cell < cellCount(); ++cell) {
        if (const int home = tiles_[cell] - 1; home >= 0) {
            sum +=
                std::abs(cell % width_ - home % width_) + std::abs(cell / width_ - home / width_);
        }
    }
    return sum;
}

int Board::layerOf(Tile tile) const {
    const int row = (tile - 1) / width_;
    const int column = (tile - 1) % width_;
    return column >= row ? 2 * row : 2 * column + 1;
}

} // namespace puzzlebox::sliding
