#pragma once

#include "core/base/message.h"
#include "core/games/maze/board/graph.h"

namespace puzzlebox::maze {

/// What a player could have seen, to avoid a wrong turn.
struct Clue {
    Message words;
    /// The cells to look at, the nearest first.
    std::vector<Cell> cells;
};

/// What can be reached from `entry` without returning to the trail.
std::vector<Cell> pocketBehind(const Graph& graph, std::span<const Cell> trail, Cell entry);
/// Why a pocket without the goal leads nowhere.
Message pocketWords(const Maze& maze, const Graph& graph, std::span<const Cell> pocket);

/// The quicker of two arguments against a turn from the end of `trail` to `entry`: that what lies
/// ahead is closed, or that working back from the goal arrives at another exit. Empty where the
/// goal can be reached that way too. `toGoal` must have a distance for the end of the trail.
std::optional<Clue> clueAgainst(const Maze& maze, const Graph& graph, std::span<const int> toGoal,
                                std::span<const Cell> trail, Cell entry);

} // namespace puzzlebox::maze
