#include "core/games/sliding/coach/coach.h"

#include "core/games/sliding/coach/reviewer.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::sliding {
namespace {

const Board& scrambleOf(const Session& session) {
    return Playthrough<Sliding>::of(session).puzzle().scramble;
}

Message instruction(Tile tile, Slide slide) {
    constexpr std::array phrases{
        PHRASE("sliding", "Slide %1 up"), PHRASE("sliding", "Slide %1 down"),
        PHRASE("sliding", "Slide %1 left"), PHRASE("sliding", "Slide %1 right")};
    return {phrases[std::to_underlying(slide)], int{tile}};
}

} // namespace

Result<Answer> answerOrError(const Solver& solver, const Board& board, Budget& budget) {
    if (std::optional<Answer> answer = solver.solve(board, budget)) {
        return std::move(*answer);
    }
    return failure(stoppedPhrase);
}

Result<Answer> SlidingCoach::planFor(const Board& board, const EngineContext& context) const {
    // Under a small budget, even a board with tables may get an unproven plan.
    const std::optional<std::vector<Slide>> rest = plans_.restFrom(board);
    if (rest && !hasTables(board)) {
        return Answer{*rest};
    }
    TRY_LET(answer, answerOrError(solver(context), board, context.budget));
    if (!answer.optimal) {
        if (rest) {
            return Answer{*rest};
        }
        plans_.add(board, answer.slides);
    }
    return answer;
}

Result<Advice> SlidingCoach::advise(const Session& session, const EngineContext& context) const {
    const Board& board = Playthrough<Sliding>::of(session).state().board;
    if (board.isSolved()) {
        return failure(PHRASE("sliding", "The puzzle is already solved."));
    }
    TRY_LET(plan, planFor(board, context));
    const Slide slide = plan.slides.front();
    const int cell = *board.mover(slide);
    const Phrase reason =
        plan.optimal
            ? COUNTED_PHRASE("sliding", "The shortest solution from here takes %n move(s).")
            : COUNTED_PHRASE("sliding",
                             "This way takes %n move(s). It is not proven to be the shortest.");
    return Advice{.headline = instruction(board[cell], slide),
                  .reason = {reason, plan.slides.size()},
                  .moves = {moveText<Sliding>(slide)},
                  .highlight = {.target = cell},
                  .certainty = plan.optimal ? Certainty::Proven : Certainty::Approximate};
}

Result<Review> SlidingCoach::review(const Session& session, const EngineContext& context,
                                    const ReviewProgress& progress) const {
    return reviewOf(Attempt(session), solver(context), context.budget, progress);
}

void SlidingCoach::prepare(const Session& session, const EngineContext& context) const {
    solver(context).prepare(scrambleOf(session), context.budget);
}

Result<Solution> SlidingCoach::solve(const Session& session, const EngineContext& context) const {
    TRY_LET(answer, answerOrError(solver(context), scrambleOf(session), context.budget));
    return Solution{
        .moves = moveTexts<Sliding>(answer.slides),
        .details = {{"optimal", answer.optimal}, {"nodes", static_cast<qint64>(answer.nodes)}}};
}

} // namespace puzzlebox::sliding
