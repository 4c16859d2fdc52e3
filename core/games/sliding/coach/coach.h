#pragma once

#include "core/coaching/coach.h"
#include "core/games/sliding/coach/plan_book.h"
#include "core/games/sliding/rules/rules.h"
#include "core/games/sliding/solver/solver.h"

namespace puzzlebox::sliding {

class SlidingCoach final : public Coach {
public:
    Result<Advice> advise(const Session& session, const EngineContext& context) const override;
    Result<Review> review(const Session& session, const EngineContext& context,
                          const ReviewProgress& progress) const override;
    void prepare(const Session& session, const EngineContext& context) const override;
    Result<Solution> solve(const Session& session, const EngineContext& context) const override;

    std::span<const Metric> digestMetrics() const override;
    /// The phases of a finished solve. Where `shortest` is a bound, a review may find a lower one.
    Result<Digest> digest(const Session& session, const EngineContext& context) const override;
    Message phaseLabel(std::string_view key) const override;
    std::optional<Settings> practiceSettings(const Settings& played,
                                             std::string_view key) const override;
    /// A reconstruction, and for a finished full solve a slidysim link.
    std::vector<TextExport> exports(const Session& session,
                                    const EngineContext& context) const override;

    /// A solver over the coach's own tables.
    Solver solver(const EngineContext& context) const { return {tables_, context.cacheFolder}; }

private:
    /// A way from `board` to the puzzle's objective, whatever its limit.
    Result<Answer> wayFor(const Sliding::Puzzle& puzzle, const Board& board, bool forHint,
                          const EngineContext& context) const;
    /// A solution that agrees with the hints given so far.
    Result<Answer> planFor(const Board& board, const PlanBook::Goal& goal,
                           const EngineContext& context) const;

    mutable TableStore tables_;
    mutable PlanBook plans_;
};

/// "Slide 5 up".
Message instruction(Tile tile, Slide slide);
/// The first move of a plan, which must have one.
Advice adviceFor(const Board& board, const Answer& plan, const Objective& objective);

/// Solves a board, or only one phase of it, with cancellation as an error.
Result<Answer> answerOrError(const Solver& solver, const Board& board, Budget& budget,
                             const std::optional<Phase>& phase = {});

} // namespace puzzlebox::sliding
