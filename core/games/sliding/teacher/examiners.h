#pragma once

#include "core/coaching/examiner.h"
#include "core/games/sliding/solver/shortest_ways.h"

namespace puzzlebox::sliding {

/// For a level in which any move may be made, and the stars count them.
class FreeExaminer final : public Examiner {
public:
    explicit FreeExaminer(int shortest) : shortest_(shortest) {}

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;

private:
    int shortest_;
};

/// For the tutorial and for drills: it turns down each move that leaves the shortest ways.
class StrictExaminer final : public Examiner {
public:
    /// One that `points` tells the next step, and not just the objective.
    StrictExaminer(ShortestWays ways, bool points) : ways_(std::move(ways)), points_(points) {}

    Nudge task(const Session& session) const override;
    Verdict judge(const Session& session) const override;
    std::optional<Advice> hint(const Session& session) const override;

private:
    ShortestWays ways_;
    bool points_;
};

} // namespace puzzlebox::sliding
