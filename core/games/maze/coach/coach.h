#pragma once

#include "core/play/coach.h"

namespace puzzlebox::maze {

class MazeCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const Workshop& workshop) const override;
    Result<Review> review(const Session& session, const Workshop& workshop,
                          const ReviewProgress& progress) const override;
    Result<Solution> solve(const Session& session, const Workshop& workshop) const override;
    std::vector<Benchmark> benchmarks() const override;
};

} // namespace puzzlebox::maze
