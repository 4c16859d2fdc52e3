#pragma once

#include "core/games/maze/board/flight.h"

namespace puzzlebox::maze {

enum class Difficulty { Easy, Normal, Hard, Expert };

/// What to generate.
struct Recipe {
    static constexpr int largestNumber = 20;

    Shape shape;
    int largest = 9;
    /// For each kind of wall, the share of edges that have one.
    std::array<int, wallKinds.size()> wallPercent{};
    int portals = 0;
    Difficulty difficulty = Difficulty::Normal;

    /// No solution has fewer moves.
    int shortestSolution() const;
    /// The faces at which the solution must turn or stop: from Normal up, one of each kind of wall.
    FaceSet requiredFaces() const;
};

} // namespace puzzlebox::maze
