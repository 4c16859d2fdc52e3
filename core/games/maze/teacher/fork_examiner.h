#pragma once

#include "core/games/maze/teacher/fork.h"

namespace puzzlebox::maze {

/// A drill: one move, from the start of the maze.
class ForkExaminer final : public Examiner {
public:
    /// `survey` is the maze's, and has found a fork.
    ForkExaminer(const Maze& maze, const ForkSurvey& survey) : judge_(maze), survey_(survey) {}

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;

private:
    MoveJudge judge_;
    ForkSurvey survey_;
};

} // namespace puzzlebox::maze
