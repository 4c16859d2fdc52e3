#pragma once

#include "core/games/sliding/board/board.h"

#include <deque>
#include <mutex>

namespace puzzlebox::sliding {

/// The latest solutions that hints came from. Two unproven solutions of neighbouring positions can
/// each begin by going to the other, so hints reach the goal only by keeping to one of them. Any
/// number of threads may share it.
class PlanBook {
public:
    /// What is left of the plan that passes through `board` nearest to its end.
    std::optional<std::vector<Slide>> restFrom(const Board& board);
    void add(const Board& start, std::vector<Slide> moves);

private:
    struct Plan {
        Board start;
        std::vector<Slide> moves;
    };

    std::mutex mutex_;
    /// The one last used comes first.
    std::deque<Plan> plans_;
};

} // namespace puzzlebox::sliding
