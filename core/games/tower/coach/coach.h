#pragma once

#include "core/coaching/coach.h"

#include <mutex>

namespace puzzlebox::tower {

class TowerCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;
    std::span<const Metric> digestMetrics() const override;
    /// A win is offered as the best known, and then measured against it.
    Result<Digest> digest(const Session& session, const EngineContext& context) const override;
    Result<QJsonObject> analyze(const QJsonObject& position,
                                const EngineContext& context) const override;

private:
    /// The plan behind the last hint, from which the next search starts: a player who follows the
    /// hints then never loses the win that they found.
    mutable std::vector<int> lastPlan_;
    mutable std::string lastGame_;
    mutable std::mutex mutex_;
};

} // namespace puzzlebox::tower
