#pragma once

#include "core/games/maze/board/maze.h"

namespace puzzlebox::maze {

/// The faces that a token has run into or through, one bit each.
using FaceSet = std::uint8_t;

constexpr FaceSet only(Face face) {
    return static_cast<FaceSet>(1U << std::to_underlying(face));
}

/// A token in mid-jump. This is the one place that knows what walls do.
class Flight {
public:
    Flight(const Maze& maze, Cell from, Way heading)
        : maze_(maze), cell_(from), heading_(heading) {}

    /// Takes one step; turning round at a wall costs none. False once it is stuck or boxed in.
    bool step() {
        if (!stopped_ && bounces(meet())) {
            heading_ = opposite(heading_);
        }
        stopped_ = stopped_ || !passes(meet());
        cell_ += stopped_ ? 0 : maze_.shape().offset(heading_);
        return !stopped_;
    }

    static bool passes(Face face) { return face == Face::Open || face == Face::Diode; }

    Cell cell() const { return cell_; }
    Way heading() const { return heading_; }
    FaceSet met() const { return met_; }

private:
    static bool bounces(Face face) { return !passes(face) && face != Face::Sticky; }

    Face meet() {
        const Face face = maze_.face(cell_, heading_);
        met_ |= only(face);
        return face;
    }

    const Maze& maze_;
    Cell cell_;
    Way heading_;
    FaceSet met_ = 0;
    bool stopped_ = false;
};

/// A jump from a cell by its number, once it has ended.
inline Flight jump(const Maze& maze, Cell from, Way side) {
    Flight flight(maze, from, side);
    for (int left = maze.number(from); left > 0 && flight.step();) {
        --left;
    }
    return flight;
}

} // namespace puzzlebox::maze
