#pragma once

#include "core/coaching/coach.h"

namespace puzzlebox::minecube {

class MinecubeCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;
    Result<QJsonObject> analyze(const QJsonObject& position,
                                const EngineContext& context) const override;
};

} // namespace puzzlebox::minecube
