#include "core/games/tower/coach/reviewer.h"

#include "core/games/tower/coach/best_known.h"
#include "core/games/tower/coach/loss.h"
#include "core/games/tower/coach/medal.h"
#include "core/games/tower/search/planner.h"
#include "core/games/tower/world/walk.h"

namespace puzzlebox::tower {
namespace {

/// Every decision that costs something gets a glance, and the dearest ones a long look. The limits
/// are for all of each kind together.
constexpr Effort glances{3, 80'000'000};
constexpr Effort longLooks{10, 90'000'000};
constexpr int mostLongLooks = 14;
/// However little they cost.
constexpr int fewestNamed = 3;
/// In per cent of the best known.
constexpr Points leastLossNamed = 1;
constexpr Points leastInaccuracy = 2;
constexpr Points leastMistake = 5;

Grade gradeOfLoss(Points loss, Points bestHp) {
    if (100 * loss >= leastMistake * bestHp) {
        return Grade::Mistake;
    }
    return 100 * loss >= leastInaccuracy * bestHp ? Grade::Inaccuracy : Grade::Note;
}

class Reviewer {
public:
    Reviewer(const PlayedRoute& played, BestRoute best, const EngineContext& context)
        : played_(played),
          tower_(played.tower()),
          decisions_(played.decisions()),
          context_(context),
          best_(std::move(best)),
          plans_{{decisionsOf(tower_, startOf(tower_), best_.moves), best_.hp}} {}

    /// Returns false when every decision has been weighed.
    bool weighNext() {
        const int decision = static_cast<int>(plans_.size());
        if (decision == std::ssize(decisions_)) {
            return false;
        }
        plans_.emplace_back();
        // Where the plan before it still holds, the decision cost nothing.
        search(decision, {});
        if (lossAt(decision) > 0 || !plans_[decision].hp) {
            search(decision, {glances.perPair, glances.limit / std::ssize(decisions_)});
        }
        return true;
    }

    /// A loss that a longer search makes up for was the search's, not the player's. Returns false
    /// when none is left to check.
    bool checkDearest() {
        const std::vector<int> suspects = costly();
        const auto suspect = std::ranges::find_if(
            suspects, [this](int each) { return std::ranges::count(checked_, each) == 0; });
        if (suspect == suspects.end()) {
            return false;
        }
        checked_.push_back(*suspect);
        search(*suspect, {longLooks.perPair, longLooks.limit / mostLongLooks});
        for (int later = *suspect + 1; later < std::ssize(plans_); ++later) {
            if (lossAt(later) > 0) {
                search(later, {});
            }
        }
        return true;
    }

    Review graphSoFar() const {
        Review review{.graphTitle = PHRASE("tower", "Best final HP found"),
                      .certainty = Certainty::Approximate};
        for (int frame = 0; frame <= played_.game().lastFrame(); ++frame) {
            const int decision = played_.decisionAt(frame);
            review.graph.push_back(
                decision < std::ssize(plans_) ? static_cast<double>(valueOf(decision)) : noValue);
        }
        return review;
    }

    Result<Review> finish() {
        if (valueOf(0) > best_.hp) {
            TRY_LET(
                raised,
                offerRoute(tower_,
                           routeThrough(tower_, startOf(tower_), plans_[0].steps).value_or(Route()),
                           context_));
            best_ = std::move(raised);
        }
        Review review = graphSoFar();
        std::vector<int> named = costly();
        std::ranges::sort(named);
        for (const int decision : named) {
            if (std::optional<KeyMoment> moment = momentAt(decision)) {
                review.moments.push_back(std::move(*moment));
            }
        }
        const State& end = played_.game().state();
        const std::vector<int> line = played_.line();
        const auto lossless = std::count_if(line.begin() + 1, line.end(), [this](int each) {
            return lossAt(each) == 0 && plans_[each].hp;
        });
        const auto count = [](auto number) { return static_cast<double>(number); };
        const double hp = end.won ? count(end.hero.hp) : noValue;
        review.figures = {
            {bestShareMetric.key, bestShareMetric.label, Unit::Share, hp / count(best_.hp)},
            {"hp", PHRASE("tower", "Final HP"), Unit::Count, hp},
            {bestHpMetric.key, best_.proven ? PHRASE("tower", "Proven best") : bestHpMetric.label,
             Unit::Count, count(best_.hp)},
            // Without a label, it is only for the command line.
            {"par_hp", {}, Unit::Count, count(tower_.parHp)},
            {"decisions", PHRASE("tower", "Decisions"), Unit::Count, count(line.size() - 1)},
            {"lossless", PHRASE("tower", "Without loss"), Unit::Count, count(lossless)},
            {"undone", PHRASE("tower", "Undone"), Unit::Count,
             count(decisions_.size() - line.size())}};
        return review;
    }

private:
    Points valueOf(int decision) const { return plans_[decision].hp.value_or(0); }
    Points lossAt(int decision) const {
        return valueOf(decisions_[decision].parent) - valueOf(decision);
    }

    void search(int decision, Effort effort) {
        const State& state = played_.stateAfter(decision);
        const std::array drafts{plans_[decision].steps, plans_[0].steps,
                                plans_[decisions_[decision].parent].steps};
        // Merely to replay a draft, no wall of it is swapped for another.
        const Help help = effort.perPair == 0 ? Help::Everything : Help::Tools;
        Plan plan = state.won ? Plan{.hp = state.hero.hp}
                              : findPlan(tower_, state, help, drafts, effort, context_.budget);
        if (!plans_[decision].beats(plan)) {
            plans_[decision] = std::move(plan);
        }
        // What can be reached after a decision could be reached before it.
        for (int at = decision; at > 0 && plans_[at].beats(plans_[decisions_[at].parent]);
             at = decisions_[at].parent) {
            Plan& before = plans_[decisions_[at].parent] = plans_[at];
            const std::vector<int> made = stepsUpTo(at);
            before.steps.insert(before.steps.begin(), made.begin(), made.end());
        }
    }

    /// A decision, and the free fights between it and the one before.
    std::vector<int> stepsUpTo(int decision) const {
        const State& from = played_.stateAfter(decisions_[decision].parent);
        const Route route = played_.routeTo(decisions_[decision].frame);
        return decisionsOf(tower_, from, std::span(route).subspan(from.moves));
    }

    /// Of those that stand, the dearest first; one that lost the win comes before all.
    std::vector<int> costly() const {
        std::vector<int> found = played_.line();
        std::erase_if(found, [this](int each) { return each == 0 || lossAt(each) == 0; });
        std::ranges::sort(found, {}, [this](int each) {
            return std::tuple(plans_[each].hp.has_value(), -lossAt(each), each);
        });
        while (std::ssize(found) > fewestNamed &&
               100 * lossAt(found.back()) < leastLossNamed * valueOf(0)) {
            found.pop_back();
        }
        return found;
    }

    /// Empty unless the rules accept its better line.
    std::optional<KeyMoment> momentAt(int decision) const {
        const PlayedRoute::Decision& made = decisions_[decision];
        const std::vector<int>& steps = plans_[made.parent].steps;
        // A hero who has left the place that he flew to went wrong before this move.
        const bool wasStranded = isStranded(tower_, played_.stateAfter(made.parent));
        const bool leftIsland =
            wasStranded && !isStranded(tower_, played_.game().state(made.frame - 1));
        const int from = leftIsland ? decisions_[made.parent].frame : made.frame - 1;
        const State& before = played_.game().state(from);
        const std::optional<Route> better = routeThrough(tower_, before, steps);
        if (!better) {
            return std::nullopt;
        }

        const int instead = *std::ranges::find_if(steps, [&](int step) {
            return isFlight(step) || (!tileAt(tower_, before, step).isWalkable() &&
                                      !isFreeFight(tower_, before, step));
        });
        const Message advice = instead == made.step
                                   ? PHRASE("tower", "Pick up what lies free first")
                                   : exactActionAt(tower_, before, instead);
        const Message why =
            leftIsland && !wayTo(tower_, played_.game().state(made.frame - 1), placeOf(instead))
                ? PHRASE("tower", "There was more to do where the flyer had landed.")
                : whyCostly(tower_, played_.game().state(made.frame - 1), made.step, before,
                            *better, plans_[decision].steps)
                      .why;
        KeyMoment moment{
            .from = from,
            .to = made.frame,
            .title = played_.actionOf(decision),
            .better = moveTexts<MagicTower>(*better),
            .highlight = {.target = placeOf(made.step), .evidence = {placeOf(instead)}},
            .cost = static_cast<double>(lossAt(decision))};
        if (plans_[decision].hp) {
            moment.grade = gradeOfLoss(lossAt(decision), valueOf(0));
            moment.kind = "costly_decision";
            moment.detail = {PHRASE("tower", "This cost %1 HP in the end. %2 Better: %3."),
                             lossAt(decision), why, advice};
        } else {
            moment.grade = Grade::Blunder;
            moment.kind = "lost_win";
            moment.detail = {
                PHRASE("tower",
                       "No win was found after this; before it, one with %1 HP. %2 Better: %3."),
                lossAt(decision), why, advice};
        }
        return moment;
    }

    const PlayedRoute& played_;
    const Tower& tower_;
    const std::vector<PlayedRoute::Decision>& decisions_;
    const EngineContext& context_;
    BestRoute best_;
    /// By decision: the best that was found from there.
    std::vector<Plan> plans_;
    std::vector<int> checked_;
};

} // namespace

Result<Review> reviewOf(const PlayedRoute& played, const EngineContext& context,
                        const ReviewProgress& progress) {
    Budget& budget = context.budget;
    TRY_LET(best, offerRoute(played.tower(), played.routeTo(played.game().lastFrame()), context));
    Reviewer reviewer(played, std::move(best), context);
    // The search for the best known may have moved it already.
    const float begun = budget.progress();
    const auto report = [&](float done, bool shown) {
        budget.setProgress(begun + (1 - begun) * done);
        if (progress && shown) {
            progress(reviewer.graphSoFar());
        }
    };
    for (int weighed = 1; !budget.exhausted() && reviewer.weighNext(); ++weighed) {
        report(0.5F * static_cast<float>(weighed) / static_cast<float>(played.decisions().size()),
               weighed % 10 == 0);
    }
    for (int looks = 1; looks <= mostLongLooks && !budget.exhausted() && reviewer.checkDearest();
         ++looks) {
        report(0.5F + 0.5F * static_cast<float>(looks) / mostLongLooks, true);
    }
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    return reviewer.finish();
}

} // namespace puzzlebox::tower
