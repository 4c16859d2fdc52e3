#pragma once

#include "core/games/sliding/coach/plan_book.h"
#include "core/games/sliding/solver/solver.h"
#include "core/play/coach.h"

namespace puzzlebox::sliding {

class SlidingCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const Workshop& workshop) const override;
    Result<Review> review(const Session& session, const Workshop& workshop,
                          const ReviewProgress& progress) const override;
    void prepare(const Session& session, const Workshop& workshop) const override;
    Result<Solution> solve(const Session& session, const Workshop& workshop) const override;
    std::vector<Benchmark> benchmarks() const override;

    /// A solver over the coach's own tables.
    Solver solver(const Workshop& workshop) const { return {tables_, workshop.cacheFolder}; }

private:
    /// A solution that agrees with the hints given so far.
    Result<Answer> planFor(const Board& board, const Workshop& workshop) const;

    mutable TableStore tables_;
    mutable PlanBook plans_;
};

/// Solves a board, with cancellation as an error.
Result<Answer> answerOrError(const Solver& solver, const Board& board, Budget& budget);

} // namespace puzzlebox::sliding
