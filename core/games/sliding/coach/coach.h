#pragma once

#include "core/coaching/coach.h"
#include "core/games/sliding/coach/plan_book.h"
#include "core/games/sliding/solver/solver.h"

namespace puzzlebox::sliding {

class SlidingCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    void prepare(const Session& session, const EngineContext& context) const override;
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;

    /// A solver over the coach's own tables.
    Solver solver(const EngineContext& context) const { return {tables_, context.cacheFolder}; }

private:
    /// A solution that agrees with the hints given so far.
    Result<Answer> planFor(const Board& board, const EngineContext& context) const;

    mutable TableStore tables_;
    mutable PlanBook plans_;
};

/// Solves a board, with cancellation as an error.
Result<Answer> answerOrError(const Solver& solver, const Board& board, Budget& budget);

} // namespace puzzlebox::sliding
