#pragma once

#include "core/base/rng.h"
#include "core/games/maze/board/shape.h"

namespace puzzlebox::maze {

enum class Wall : std::uint8_t { Bounce, Sticky, Diode };
inline constexpr std::array wallKinds{Wall::Bounce, Wall::Sticky, Wall::Diode};

/// What a token in a cell meets on one side.
enum class Face : std::uint8_t { Open, Border, Bounce, Sticky, StickyBack, Diode, DiodeBack };

/// The face that a wall shows to the cell that lists it.
constexpr Face frontOf(Wall wall) {
    return std::array{Face::Bounce, Face::Sticky, Face::Diode}[std::to_underlying(wall)];
}

struct Portal {
    Cell one = 0;
    Cell other = 0;

    bool operator==(const Portal&) const = default;
};

/// A puzzle: numbers, walls, and the passages between cells.
class Maze {
public:
    static constexpr int largestNumber = 999;

    /// Without walls or numbers, from the first cell to the last.
    explicit Maze(const Shape& shape);

    const Shape& shape() const { return shape_; }
    int cellCount() const { return shape_.cellCount(); }
    Cell start() const { return start_; }
    Cell goal() const { return goal_; }
    void setEnds(Cell start, Cell goal);

    /// 0 where there is no jump.
    int number(Cell cell) const { return squares_[cell].number; }
    void setNumber(Cell cell, int number) {
        squares_[cell].number = static_cast<std::int16_t>(number);
    }

    Face face(Cell cell, Way side) const { return squares_[cell].faces[std::to_underlying(side)]; }
    bool hasWall(Cell cell, Way side) const { return face(cell, side) > Face::Border; }
    /// A sticky wall sticks from `cell`, and a diode lets out of it. No diode stands on a border.
    void addWall(Cell cell, Way side, Wall wall);
    /// Each wall once, by the cell and side that it faces.
    std::vector<std::pair<Cell, Way>> walls(Wall wall) const;

    bool hasLink(Cell cell, Way way) const {
        return (squares_[cell].links >> std::to_underlying(way) & 1) != 0;
    }
    /// It leads both ways. There must be a board that way.
    void addLink(Cell cell, Way way);

    std::span<const Portal> portals() const { return portals_; }
    /// An index into `portals`.
    std::optional<int> portalAt(Cell cell) const;
    std::optional<Cell> portalExit(Cell cell) const;
    /// Neither cell has a portal yet.
    void addPortal(Cell one, Cell other);
    void shufflePortals(Rng& rng);
    bool hasPassage(Cell cell) const { return squares_[cell].links != 0 || portalAt(cell); }

    bool operator==(const Maze&) const = default;

private:
    struct Square {
        std::array<Face, sides.size()> faces{};
        std::int16_t number = 0;
        std::int16_t portal = -1;
        std::uint8_t links = 0;

        bool operator==(const Square&) const = default;
    };

    Shape shape_;
    std::vector<Square> squares_;
    std::vector<Portal> portals_;
    Cell start_ = 0;
    Cell goal_;
};

} // namespace puzzlebox::maze
