#pragma once

#include <array>
#include <optional>

namespace puzzlebox::minecube {

/// X runs left to right, Y upwards, and Z towards the default camera.
enum class Axis { X, Y, Z };
inline constexpr std::array axes{Axis::X, Axis::Y, Axis::Z};

enum class Direction { XPlus, XMinus, YPlus, YMinus, ZPlus, ZMinus };
inline constexpr std::array directions{Direction::XPlus,  Direction::XMinus, Direction::YPlus,
                                       Direction::YMinus, Direction::ZPlus,  Direction::ZMinus};

struct Coord {
    int x = 0;
    int y = 0;
    int z = 0;

    int operator[](Axis axis) const { return axis == Axis::X ? x : axis == Axis::Y ? y : z; }
    Coord operator+(Coord other) const { return {x + other.x, y + other.y, z + other.z}; }
    bool operator==(const Coord&) const = default;
};

Coord offset(Direction direction);

/// x + X·(y + Y·z)
using Cell = int;

/// Up to 26 cells, without an allocation.
class Neighbours {
public:
    void add(Cell cell) { cells_[count_++] = cell; }
    int size() const { return count_; }
    Cell operator[](int index) const { return cells_[index]; }
    const Cell* begin() const { return cells_.data(); }
    const Cell* end() const { return cells_.data() + count_; }

private:
    std::array<Cell, 26> cells_{};
    int count_ = 0;
};

struct Grid {
    static constexpr int longestSide = 10;
    static constexpr int mostCells = longestSide * longestSide * longestSide;

    Coord size;

    int cellCount() const { return size.x * size.y * size.z; }
    Cell cell(Coord at) const { return at.x + size.x * (at.y + size.y * at.z); }
    Coord coord(Cell at) const {
        return {at % size.x, at / size.x % size.y, at / (size.x * size.y)};
    }
    bool contains(Coord at) const;

    std::optional<Cell> step(Cell from, Direction direction) const;
    /// Empty unless the two cells share a face.
    std::optional<Direction> directionBetween(Cell from, Cell to) const;

    /// The cells that share a face, an edge or a corner, in ascending order.
    Neighbours around(Cell centre) const;
    /// The cells that share a face, in the order of `directions`.
    Neighbours beside(Cell centre) const;

    int manhattan(Cell from, Cell to) const;
    int chebyshev(Cell from, Cell to) const;

    bool operator==(const Grid&) const = default;
};

} // namespace puzzlebox::minecube
