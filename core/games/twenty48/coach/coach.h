#pragma once

#include "core/coaching/coach.h"
#include "core/games/twenty48/engine/search.h"
#include "core/games/twenty48/rules/rules.h"

namespace puzzlebox::twenty48 {

/// In its highlights the target is a direction, and the evidence is cells.
class Twenty48Coach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    void prepare(const Session& session, const EngineContext& context) const override;
    /// Plays until it wins or dies; the moves are returned either way.
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;
    /// Only the accuracy.
    std::span<const Metric> digestMetrics() const override;
    Result<Digest> digest(const Session& session, const EngineContext& context) const override;
    Result<QJsonObject> analyze(const QJsonObject& position,
                                const EngineContext& context) const override;
};

/// The search behind every hint, review and automatic move. It learns only the puzzle's odds.
Search engineFor(const Twenty48::Puzzle& puzzle);

} // namespace puzzlebox::twenty48
