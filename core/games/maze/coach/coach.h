#pragma once

#include "core/coaching/coach.h"

namespace puzzlebox::maze {

class MazeCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;
};

} // namespace puzzlebox::maze
