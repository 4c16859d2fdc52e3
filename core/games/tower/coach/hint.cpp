#include "core/games/tower/coach/hint.h"

#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/walk.h"
#include "core/model/game.h"

namespace puzzlebox::tower {
namespace {

constexpr int hintEffort = 500;

Advice nextGate(const PlayedRoute& played, const Plan& plan) {
    const Tower& tower = played.tower();
    const State& state = played.game().state();
    const int place = plan.places.front();
    const Phrase reason =
        sweep(tower, state).empty()
            ? PHRASE("tower", "This way wins with %1 HP. Par is %2.")
            : PHRASE("tower",
                     "First pick up all that lies free. This way wins with %1 HP. Par is %2.");
    return {.headline = played.actionAt(state, place),
            .reason = {reason, *plan.hp, tower.parHp},
            .moves = moveTexts<MagicTower>(routeThrough(tower, state, std::array{place}).value()),
            .highlight = {.target = place},
            .certainty = Certainty::Approximate};
}

/// How many undos take back a decision.
int undosBefore(const PlayedRoute& played, int decision) {
    return undosUntil(played.game(),
                      [moves = played.stateAfter(decision).moves](const Session& earlier) {
                          return earlier.status(earlier.lastFrame()).length < moves;
                      });
}

} // namespace

Result<Advice> hintFor(const PlayedRoute& played, std::vector<int>& plan, Budget& budget) {
    if (played.game().state().won) {
        return failure(PHRASE("tower", "The boss is already defeated."));
    }
    const auto search = [&](const State& state) {
        Plan found = findWin(played.tower(), state, Help::GreenKeysAndPickaxes,
                             std::array{plan, played.par()}, hintEffort, budget);
        plan = found.hp ? found.places : plan;
        return found;
    };
    const Plan fromHere = search(played.game().state());
    if (fromHere.hp) {
        return nextGate(played, fromHere);
    }

    // Par wins from the start, and what is lost stays lost, so the turning point can be bisected.
    const std::vector<int> line = played.line();
    int winning = 0;
    int lost = static_cast<int>(line.size());
    while (lost - winning > 1) {
        const int middle = (winning + lost) / 2;
        (search(played.stateAfter(line[middle])).hp ? winning : lost) = middle;
        budget.setProgress(1 -
                           static_cast<float>(lost - winning) / static_cast<float>(line.size()));
    }
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    if (lost == std::ssize(line)) {
        // A longer look at the last decision found a win after all.
        if (const Plan again = search(played.game().state()); again.hp) {
            return nextGate(played, again);
        }
        --lost;
    }
    Advice advice{.headline = PHRASE("tower", "No win found from here"),
                  .certainty = Certainty::OutOfBudget};
    if (lost > 0) {
        advice.reason = {
            COUNTED_PHRASE("tower",
                           "A win was last found %n decision(s) ago, before this one: %1."),
            std::ssize(line) - lost, played.actionOf(line[lost])};
        advice.highlight.target = played.decisions()[line[lost]].place;
        advice.undos = undosBefore(played, line[lost]);
    }
    return advice;
}

} // namespace puzzlebox::tower
