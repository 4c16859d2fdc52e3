#pragma once

#include "core/games/sliding/board/phase.h"

#include <deque>
#include <mutex>

namespace puzzlebox::sliding {

/// The latest solutions that hints came from. Two unproven solutions of neighbouring positions can
/// each begin by going to the other, so hints reach the goal only by keeping to one of them. Any
/// number of threads may share it.
class PlanBook {
public:
    /// The end of a phase, or else the solved board.
    using Goal = std::optional<Phase>;

    /// What is left of the plan that passes through `board` nearest to its end.
    std::optional<std::vector<Slide>> restFrom(const Board& board, const Goal& goal);
    void add(const Board& start, const Goal& goal, std::vector<Slide> moves);

private:
    struct Plan {
        Board start;
        Goal goal;
        std::vector<Slide> moves;
    };

    std::mutex mutex_;
    /// The one last used comes first.
    std::deque<Plan> plans_;
};

} // namespace puzzlebox::sliding
