#pragma once

#include "core/coaching/review.h"
#include "core/games/maze/teacher/move_judge.h"

namespace puzzlebox::maze {

/// What it takes to choose the first move of a maze.
struct ForkSurvey {
    /// Different landings.
    int rightWays = 0;
    int wrongWays = 0;
    /// Whether a wrong way reaches the goal too, without returning to the start.
    bool hasLongerWay = false;
    /// All that the wrong ways open.
    int wrongCells = 0;
    /// Those that working back from the goal looks at before it meets a landing.
    int backCells = 0;

    bool isFork() const { return rightWays > 0 && wrongWays > 0; }
    /// Whether ruling out the wrong ways is less work than finding the right one.
    bool isSeenAhead() const { return !hasLongerWay && wrongCells <= backCells; }
    bool isQuick() const {
        return isFork() && (isSeenAhead() ? wrongCells : backCells) <= mostCellsAtAGlance;
    }
};

ForkSurvey surveyFork(const Maze& maze);

/// The maze from where a moment's wrong turn was taken. The cells that lead there are blank, as
/// they were ruled out for the player. Empty for a moment that is no wrong turn.
std::optional<Maze> mazeFromFork(const MazeSession& game, const KeyMoment& moment);

/// The same fork with its goal brought nearer along the solution, as little as makes it quick.
/// Empty where that could make a right way wrong.
std::optional<Maze> withNearerGoal(Maze maze);

} // namespace puzzlebox::maze
