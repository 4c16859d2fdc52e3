#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace puzzlebox::sliding {

/// The direction in which a tile slides; the blank goes the other way.
enum class Slide : std::uint8_t { Up, Down, Left, Right };
inline constexpr std::array slides{Slide::Up, Slide::Down, Slide::Left, Slide::Right};

Slide opposite(Slide slide);

/// 1 and up; 0 is the blank.
using Tile = std::uint8_t;

/// Tiles in reading order. Solved is 1, 2, 3, … with the blank last.
class Board {
public:
    static constexpr int shortestSide = 2;
    static constexpr int longestSide = 10;

    /// The solved board.
    Board(int width, int height);
    /// `tiles` must hold each of 0 to width·height − 1 once.
    Board(int width, int height, std::span<const Tile> tiles);

    int width() const { return width_; }
    int height() const { return height_; }
    int cellCount() const { return width_ * height_; }
    int blank() const { return blank_; }
    Tile operator[](int cell) const { return tiles_[cell]; }
    std::span<const Tile> tiles() const { return std::span(tiles_).first(cellCount()); }

    /// The cell of the tile that `slide` would move, if there is one.
    std::optional<int> mover(Slide slide) const;
    /// Returns false, and changes nothing, if no tile can slide that way.
    bool apply(Slide slide);
    /// The slides that bring the blank to `cell`; none unless it is in the blank's row or column.
    std::vector<Slide> runTo(int cell) const;

    bool isSolved() const;
    bool isSolvable() const;
    /// The sum of every tile's distance from its home, without the blank.
    int manhattan() const;

    /// The fringe that holds a tile's home, from 0: row 1, column 1, row 2, column 2, …
    int layerOf(Tile tile) const;

    bool operator==(const Board&) const = default;

private:
    std::array<Tile, static_cast<std::size_t>(longestSide) * longestSide> tiles_{};
    std::uint8_t width_;
    std::uint8_t height_;
    std::uint8_t blank_ = 0;
};

} // namespace puzzlebox::sliding
