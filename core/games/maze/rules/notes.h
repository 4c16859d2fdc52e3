#pragma once

#include "core/base/result.h"
#include "core/games/maze/board/maze.h"

#include <map>

namespace puzzlebox::maze {

enum class Mark { None, Cross, Highlight };

/// What a player has pencilled on a maze.
struct Notes {
    std::map<Cell, Mark> marks;
    /// Worked backwards from the goal, which it leaves out: each cell leads to the one before it.
    std::vector<Cell> backTrail;

    Mark markAt(Cell cell) const { return marks.contains(cell) ? marks.at(cell) : Mark::None; }
    Cell backTip(const Maze& maze) const {
        return backTrail.empty() ? maze.goal() : backTrail.back();
    }
    bool operator==(const Notes&) const = default;
};

// The annotations that change them, as a record stores them.
std::string markText(Cell cell, Mark mark);
/// Extends the backward trail to a cell, or shortens it to one that it has.
std::string backTrailText(Cell cell);
inline constexpr std::string_view clearNotesText = "clear";

/// A refused annotation changes nothing.
Result<> applyAnnotation(const Maze& maze, Notes& notes, std::string_view text);

} // namespace puzzlebox::maze
