#include "core/games/tower/coach/hint.h"

#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/walk.h"
#include "core/model/game.h"

namespace puzzlebox::tower {
namespace {

constexpr Effort hintEffort{20, 20'000'000};
/// For each of the positions that are tried on the way back.
constexpr Effort retreatEffort{6, 6'000'000};

/// How many undos take back a decision.
int undosBefore(const PlayedRoute& played, int decision) {
    return undosUntil(played.game(),
                      [moves = played.stateAfter(decision).moves](const Session& earlier) {
                          return earlier.status(earlier.lastFrame()).length < moves;
                      });
}

class Hinter {
public:
    Hinter(const PlayedRoute& played, const BestRoute& best, std::vector<int>& plan,
           const EngineContext& context)
        : played_(played),
          tower_(played.tower()),
          best_(best),
          bestSteps_(decisionsOf(tower_, startOf(tower_), best.moves)),
          plan_(plan),
          context_(context) {}

    Result<Advice> advise() {
        if (Result<Advice> next = nextGate(); next || context_.budget.exhausted()) {
            return next;
        }
        // The best known wins from the start, and what is lost stays lost, so the turning point can
        // be bisected.
        const std::vector<int> line = played_.line();
        int winning = 0;
        int lost = static_cast<int>(line.size());
        while (lost - winning > 1) {
            const int middle = (winning + lost) / 2;
            (search(played_.stateAfter(line[middle]), retreatEffort).hp ? winning : lost) = middle;
            context_.budget.setProgress(1 - static_cast<float>(lost - winning) /
                                                static_cast<float>(line.size()));
        }
        if (context_.budget.exhausted()) {
            return failure(stoppedPhrase);
        }
        if (lost == std::ssize(line)) {
            // A second look at the last decision found a win after all.
            if (Result<Advice> next = nextGate()) {
                return next;
            }
            --lost;
        }
        Advice advice{.headline = PHRASE("tower", "No win found from here"),
                      .certainty = Certainty::OutOfBudget};
        if (lost > 0) {
            advice.reason = {
                COUNTED_PHRASE("tower",
                               "A win was last found %n decision(s) ago, before this one: %1."),
                std::ssize(line) - lost, played_.actionOf(line[lost])};
            advice.highlight.target = placeOf(played_.decisions()[line[lost]].step);
            advice.undos = undosBefore(played_, line[lost]);
        }
        return advice;
    }

private:
    /// A position from which the best known can still be had needs no search.
    Plan search(const State& state, Effort effort) {
        const std::array drafts{plan_, bestSteps_};
        Plan found = findPlan(tower_, state, Help::Everything, drafts, {}, context_.budget);
        if (found.hp < best_.hp) {
            const Plan other =
                findPlan(tower_, state, Help::Tools, drafts, effort, context_.budget);
            found = other.beats(found) ? other : found;
        }
        plan_ = found.hp ? found.steps : plan_;
        return found;
    }

    /// Fails unless a win is found, which the rules accept.
    Result<Advice> nextGate() {
        const State& state = played_.game().state();
        const Plan plan = search(state, hintEffort);
        const std::optional<Route> rest =
            plan.hp ? routeThrough(tower_, state, plan.steps) : std::nullopt;
        if (!rest || context_.budget.exhausted()) {
            return failure(stoppedPhrase);
        }
        const Points hp = after(tower_, state, *rest)->hero.hp;
        if (hp > best_.hp) {
            Route whole = played_.routeTo(played_.game().lastFrame());
            whole.insert(whole.end(), rest->begin(), rest->end());
            TRY(offerRoute(tower_, whole, context_));
        }
        const int step = plan.steps.front();
        const Phrase reason =
            sweep(tower_, state).empty()
                ? PHRASE("tower", "This way wins with %1 HP. The best known is %2.")
                : PHRASE(
                      "tower",
                      "First pick up all that lies free. This way wins with %1 HP. The best known is %2.");
        return Advice{
            .headline = actionAt(tower_, step),
            .reason = {reason, hp, std::max(hp, best_.hp)},
            .moves = moveTexts<MagicTower>(routeThrough(tower_, state, std::array{step}).value()),
            .highlight = {.target = placeOf(step)},
            .certainty =
                best_.proven && hp == best_.hp ? Certainty::Proven : Certainty::Approximate};
    }

    const PlayedRoute& played_;
    const Tower& tower_;
    const BestRoute& best_;
    std::vector<int> bestSteps_;
    std::vector<int>& plan_;
    const EngineContext& context_;
};

} // namespace

Result<Advice> hintFor(const PlayedRoute& played, std::vector<int>& plan,
                       const EngineContext& context) {
    if (played.game().state().won) {
        return failure(PHRASE("tower", "The boss is already defeated."));
    }
    TRY_LET(best, bestKnown(played.tower(), context));
    return Hinter(played, best, plan, context).advise();
}

} // namespace puzzlebox::tower
