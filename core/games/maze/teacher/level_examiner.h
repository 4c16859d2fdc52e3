#pragma once

#include "core/coaching/level.h"
#include "core/games/maze/teacher/move_judge.h"

namespace puzzlebox::maze {

/// A level in which wrong moves are turned down, and each step of the solution has its sentence.
class GuidedExaminer final : public Examiner {
public:
    GuidedExaminer(const Maze& maze, const Level& level);

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;

private:
    MoveJudge judge_;
    std::vector<Nudge> steps_;
};

/// A level that is played like any maze. Its stars count the cells tried, so nothing that it says
/// may tell whether the token is still on the solution.
class FreeExaminer final : public Examiner {
public:
    explicit FreeExaminer(const Maze& maze) : shortest_(solve(maze).length()) {}

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;

private:
    int shortest_;
};

} // namespace puzzlebox::maze
