#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace puzzlebox::maze {

/// Counted along the rows of a board, and then through the boards.
using Cell = int;

/// The first four are the sides of a cell. All six lead from a board to its neighbours.
enum class Way : std::uint8_t { Left, Right, Up, Down, Out, In };
inline constexpr std::array sides{Way::Left, Way::Right, Way::Up, Way::Down};
inline constexpr std::array ways{Way::Left, Way::Right, Way::Up, Way::Down, Way::Out, Way::In};

constexpr Way opposite(Way way) {
    return static_cast<Way>(std::to_underlying(way) ^ 1);
}

/// A grid of equal boards, in up to five dimensions.
class Shape {
public:
    enum Axis { X, Y, Across, Down, Layer };
    static constexpr int mostAxes = 5;
    static constexpr int mostCells = 10'000;
    using Place = std::array<int, mostAxes>;

    /// Two to five lengths, whose product is at most `mostCells`.
    explicit Shape(std::span<const int> lengths);
    /// Whether lengths that are at least 1 make few enough cells.
    static bool fits(std::span<const int> lengths);

    /// As they were given. Any further axis has length 1.
    std::span<const int> lengths() const { return std::span(lengths_).first(axisCount_); }
    int length(int axis) const { return lengths_[axis]; }
    int width() const { return lengths_[X]; }
    int height() const { return lengths_[Y]; }
    int boardArea() const { return strides_[Across]; }
    int boardCount() const { return cellCount() / boardArea(); }
    int cellCount() const { return strides_.back(); }

    Place placeOf(Cell cell) const;
    Cell cellAt(const Place& place) const;
    int boardOf(Cell cell) const { return cell / boardArea(); }
    Cell firstOf(int board) const { return board * boardArea(); }

    /// What a step through a side adds to a cell.
    int offset(Way side) const { return signOf(side) * strides_[axisOf(side)]; }
    /// The next cell on the same board.
    std::optional<Cell> beside(Cell cell, Way side) const {
        return along(cell, axisOf(side), signOf(side));
    }
    /// The same square of the next board.
    std::optional<Cell> beyond(Cell cell, Way way) const {
        return along(cell, Across + axisOf(way), signOf(way));
    }

    bool operator==(const Shape&) const = default;

private:
    static int axisOf(Way way) { return std::to_underlying(way) / 2; }
    static int signOf(Way way) { return std::to_underlying(way) % 2 * 2 - 1; }
    std::optional<Cell> along(Cell cell, int axis, int sign) const;

    std::size_t axisCount_;
    Place lengths_{1, 1, 1, 1, 1};
    std::array<int, mostAxes + 1> strides_{1};
};

} // namespace puzzlebox::maze
