#include "core/games/sliding/coach/coach.h"

#include "core/games/sliding/coach/reconstruction.h"
#include "core/games/sliding/coach/reviewer.h"
#include "core/games/sliding/coach/splits.h"
#include "core/games/sliding/import/slidysim.h"
#include "core/games/sliding/rules/practice.h"
#include "core/games/sliding/rules/rules.h"
#include "core/games/sliding/solver/shortest_ways.h"
#include "core/model/playthrough.h"

namespace puzzlebox::sliding {
namespace {

constexpr Phrase beyondLimitPhrase =
    PHRASE("sliding", "No way was found within the limit of moves.");

const Sliding::Puzzle& puzzleOf(const Session& session) {
    return Playthrough<Sliding>::of(session).puzzle();
}

Phrase reasonFor(const Answer& plan, bool practice) {
    if (!plan.optimal) {
        return COUNTED_PHRASE("sliding",
                              "This way takes %n move(s). It is not proven to be the shortest.");
    }
    return practice
               ? COUNTED_PHRASE("sliding",
                                "The shortest way to the end of this phase takes %n move(s).")
               : COUNTED_PHRASE("sliding", "The shortest solution from here takes %n move(s).");
}

bool isWithin(const Sliding::Puzzle& puzzle, int movesMade, const Answer& plan) {
    return !puzzle.limit || movesMade + std::ssize(plan.slides) <= *puzzle.limit;
}

/// A phase's table has the shortest way, unless a limit counts on one through the earlier phases.
bool needsSearch(const Sliding::Puzzle& puzzle, const Board& board) {
    const std::optional<Phase>& phase = puzzle.practice;
    return puzzle.isExercise() ||
           (phase && !(PhaseTable::exists(*phase, board) && phase->canBegin(board)));
}

} // namespace

Message instruction(Tile tile, Slide slide) {
    constexpr std::array phrases{
        PHRASE("sliding", "Slide %1 up"), PHRASE("sliding", "Slide %1 down"),
        PHRASE("sliding", "Slide %1 left"), PHRASE("sliding", "Slide %1 right")};
    return {phrases[std::to_underlying(slide)], int{tile}};
}

Advice adviceFor(const Board& board, const Answer& plan, const Objective& objective) {
    const Slide slide = plan.slides.front();
    const int cell = *board.mover(slide);
    return Advice{.headline = instruction(board[cell], slide),
                  .reason = {reasonFor(plan, objective.phase.has_value()), plan.slides.size()},
                  .moves = {moveText<Sliding>(slide)},
                  .highlight = {.target = cell},
                  .certainty = plan.optimal ? Certainty::Proven : Certainty::Approximate};
}

Result<Answer> answerOrError(const Solver& solver, const Board& board, Budget& budget,
                             const std::optional<Phase>& phase) {
    if (std::optional<Answer> answer =
            phase ? solver.finish(*phase, board, budget) : solver.solve(board, budget)) {
        return std::move(*answer);
    }
    return failure(stoppedPhrase);
}

Result<Answer> SlidingCoach::planFor(const Board& board, const PlanBook::Goal& goal,
                                     const EngineContext& context) const {
    // Under a small budget, even a board with tables may get an unproven plan.
    const std::optional<std::vector<Slide>> rest = plans_.restFrom(board, goal);
    if (rest && !(goal ? PhaseTable::exists(*goal, board) : hasTables(board))) {
        return Answer{*rest};
    }
    TRY_LET(answer, answerOrError(solver(context), board, context.budget, goal));
    if (!answer.optimal) {
        if (rest) {
            return Answer{*rest};
        }
        plans_.add(board, goal, answer.slides);
    }
    return answer;
}

Result<Answer> SlidingCoach::wayFor(const Sliding::Puzzle& puzzle, const Board& board, bool forHint,
                                    const EngineContext& context) const {
    constexpr int longest = 40;
    constexpr std::uint64_t nodes = 1'000'000;
    const Objective objective = puzzle.objective();
    const std::uint64_t spentBefore = context.budget.spent();
    if (needsSearch(puzzle, board)) {
        // A practice game has good ways without it, and must not wait long for a hint.
        const std::uint64_t share = puzzle.isExercise() ? nodes : nodes / 10;
        if (const auto ways =
                ShortestWays::find(objective, board, longest, share, context.budget)) {
            return Answer{ways->from(board), true, context.budget.spent() - spentBefore};
        }
    }
    TRY_LET(answer, forHint
                        ? planFor(board, puzzle.practice, context)
                        : answerOrError(solver(context), board, context.budget, puzzle.practice));
    if (!puzzle.tiles.empty()) {
        answer.slides = untilDone(objective, board, std::move(answer.slides));
        answer.optimal = false;
    }
    return answer;
}

Result<Advice> SlidingCoach::advise(const Session& session, const EngineContext& context) const {
    const Sliding::State& state = Playthrough<Sliding>::of(session).state();
    const Sliding::Puzzle& puzzle = puzzleOf(session);
    if (session.status(session.lastFrame()).won) {
        return failure(PHRASE("sliding", "The puzzle is already solved."));
    }
    TRY_LET(plan, wayFor(puzzle, state.board, true, context));
    if (!isWithin(puzzle, state.moves, plan)) {
        return failure(beyondLimitPhrase);
    }
    return adviceFor(state.board, plan, puzzle.objective());
}

Result<Review> SlidingCoach::review(const Session& session, const EngineContext& context,
                                    const ReviewProgress& progress) const {
    return reviewOf(Attempt(session), solver(context), context.budget, progress);
}

void SlidingCoach::prepare(const Session& session, const EngineContext& context) const {
    const Sliding::Puzzle& puzzle = puzzleOf(session);
    if (puzzle.isExercise()) {
        return;
    }
    if (puzzle.practice) {
        tables_.tableFor(*puzzle.practice, puzzle.scramble);
        return;
    }
    solver(context).prepare(puzzle.scramble, context.budget);
    const Method method = methodOf(Attempt(session), solver(context));
    for (const PlayedPhase& played : method.phases) {
        tables_.tableFor(played.phase, puzzle.scramble);
    }
}

Result<Solution> SlidingCoach::solve(const Session& session, const EngineContext& context) const {
    const Sliding::Puzzle& puzzle = puzzleOf(session);
    TRY_LET(answer, wayFor(puzzle, puzzle.scramble, false, context));
    if (!isWithin(puzzle, 0, answer)) {
        return Solution{.remark = beyondLimitPhrase};
    }
    return Solution{
        .moves = moveTexts<Sliding>(answer.slides),
        .details = {{"optimal", answer.optimal}, {"nodes", static_cast<qint64>(answer.nodes)}}};
}

std::span<const Metric> SlidingCoach::digestMetrics() const {
    static constexpr std::array metrics{
        Metric{.key = "extra_moves", .label = PHRASE("sliding", "Extra moves")},
        Metric{.key = "pause_ms", .label = PHRASE("sliding", "Pauses"), .unit = Unit::Time}};
    return metrics;
}

Result<Digest> SlidingCoach::digest(const Session& session, const EngineContext& context) const {
    const Attempt attempt(session);
    if (!attempt.isFinished() || !attempt.objective.tiles.empty()) {
        return Digest{.values = MetricValues(digestMetrics().size(), noValue)};
    }
    const std::vector<Pause> pauses = pausesOf(attempt);
    const Solver phaseSolver = solver(context);
    const Method method = methodOf(attempt, phaseSolver);
    Digest digested;
    int extra = 0;
    for (const auto& [phase, from, to] : method.phases) {
        TRY_LET(way, answerOrError(phaseSolver, attempt.boards[from], context.budget, phase));
        const int shortest = std::min(to - from, static_cast<int>(way.slides.size()));
        extra += to - from - shortest;
        digested.phases.push_back({.key = phase.key(),
                                   .time = attempt.times[to] - attempt.times[from],
                                   .pause = pausedBetween(pauses, from, to),
                                   .moves = to - from,
                                   .shortest = shortest});
    }
    const auto paused = static_cast<double>(pausedBetween(pauses, 0, attempt.length()));
    digested.values = {static_cast<double>(extra), attempt.timingEstimated ? noValue : paused};
    return digested;
}

Message SlidingCoach::phaseLabel(std::string_view key) const {
    const std::optional<Phase> phase = Phase::fromKey(key);
    return phase ? phase->fullName() : Message();
}

std::optional<Settings> SlidingCoach::practiceSettings(const Settings& played,
                                                       std::string_view key) const {
    const std::optional<Phase> phase = Phase::fromKey(key);
    const Settings::Value& size = played.value("size");
    // On the smallest boards the rest is the whole solve.
    if (!phase || *phase == Phase{} || !phase->fits(Board(size[0], size[1]))) {
        return std::nullopt;
    }
    return withPractice(played, phase);
}

std::vector<TextExport> SlidingCoach::exports(const Session& session,
                                              const EngineContext& context) const {
    const Attempt attempt(session);
    if (attempt.moves.empty()) {
        return {};
    }
    std::vector<TextExport> texts{{PHRASE("sliding", "Copy the reconstruction"),
                                   reconstructionOf(attempt, methodOf(attempt, solver(context)))}};
    if (attempt.boards.back().isSolved()) {
        texts.push_back(
            {PHRASE("sliding", "Copy a slidysim link"),
             slidysimLink(attempt.boards.front(), attempt.moves,
                          std::span(attempt.times).subspan(1), attempt.timingEstimated)});
    }
    return texts;
}

} // namespace puzzlebox::sliding
