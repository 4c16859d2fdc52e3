#include "core/games/tower/coach/reviewer.h"

#include "core/games/tower/search/planner.h"

namespace puzzlebox::tower {
namespace {

/// Every decision that costs something gets a glance, and the dearest ones a long look.
constexpr int glance = 60;
constexpr int longLook = 500;
constexpr std::size_t mostMoments = 6;
/// In per cent of par.
constexpr Points leastLossNamed = 2;
constexpr Points leastMistake = 8;

class Reviewer {
public:
    Reviewer(const PlayedRoute& played, Budget& budget)
        : played_(played), decisions_(played.decisions()), budget_(budget) {}

    /// Returns false when every decision has been weighed.
    bool weighNext() {
        const int decision = static_cast<int>(plans_.size());
        plans_.emplace_back();
        if (decision == 0) {
            search(0, longLook);
        } else {
            // Where the plan before it still holds, the decision cost nothing.
            search(decision, 0);
            if (lossAt(decision) > 0 || !plans_[decision].hp) {
                search(decision, glance);
            }
        }
        return plans_.size() < decisions_.size();
    }

    /// A loss that a longer search makes up for was the search's, not the player's.
    void checkDearest() {
        std::vector<bool> checked(decisions_.size());
        for (std::size_t looks = 0; looks < 3 * mostMoments; ++looks) {
            const std::vector<int> suspects = dearest();
            const auto suspect =
                std::ranges::find_if(suspects, [&](int each) { return !checked[each]; });
            if (suspect == suspects.end()) {
                return;
            }
            checked[*suspect] = true;
            search(*suspect, longLook);
            for (int later = *suspect + 1; later < std::ssize(plans_); ++later) {
                if (lossAt(later) > 0) {
                    search(later, 0);
                }
            }
        }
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

    Review finished() const {
        Review review = graphSoFar();
        std::vector<int> named = dearest();
        std::ranges::sort(named);
        for (const int decision : named) {
            review.moments.push_back(momentAt(decision));
        }
        const State& end = played_.game().state();
        const std::vector<int> line = played_.line();
        const auto lossless = std::count_if(line.begin() + 1, line.end(), [this](int each) {
            return lossAt(each) == 0 && plans_[each].hp;
        });
        const auto count = [](auto number) { return static_cast<double>(number); };
        review.figures = {
            {"hp", PHRASE("tower", "Final HP"), Unit::Count,
             end.won ? count(end.hero.hp) : noValue},
            {"par_hp", PHRASE("tower", "Par"), Unit::Count, count(played_.tower().parHp)},
            {"best_hp", PHRASE("tower", "Best found"), Unit::Count, count(valueOf(0))},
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

    void search(int decision, int effort) {
        const State& state = played_.stateAfter(decision);
        const int parent = decisions_[decision].parent;
        const std::array drafts{plans_[decision].places,
                                parent < 0 ? played_.par() : plans_[parent].places};
        Plan plan = state.won ? Plan{.hp = state.hero.hp}
                              : findWin(played_.tower(), state, Help::GreenKeysAndPickaxes, drafts,
                                        effort, budget_);
        if (!plans_[decision].beats(plan)) {
            plans_[decision] = std::move(plan);
        }
        // What can be reached after a decision could be reached before it.
        for (int at = decision; at > 0 && plans_[at].beats(plans_[decisions_[at].parent]);
             at = decisions_[at].parent) {
            Plan& before = plans_[decisions_[at].parent] = plans_[at];
            before.places.insert(before.places.begin(), decisions_[at].place);
        }
    }

    /// Of those that stand, the dearest first; one that lost the win comes before all.
    std::vector<int> dearest() const {
        std::vector<int> found = played_.line();
        std::erase_if(found, [this](int each) {
            return each == 0 || lossAt(each) == 0 ||
                   (plans_[each].hp && 100 * lossAt(each) < leastLossNamed * played_.tower().parHp);
        });
        std::ranges::sort(found, {}, [this](int each) {
            return std::tuple(plans_[each].hp.has_value(), -lossAt(each), each);
        });
        found.resize(std::min(found.size(), mostMoments));
        return found;
    }

    KeyMoment momentAt(int decision) const {
        const PlayedRoute::Decision& made = decisions_[decision];
        const State& before = played_.game().state(made.frame - 1);
        const int instead = plans_[made.parent].places.front();
        Message better = instead == made.place ? PHRASE("tower", "Pick up what lies free first")
                                               : played_.actionAt(before, instead);
        if (better == played_.actionOf(decision)) {
            better = PHRASE("tower", "The same, but the other one, which is lit");
        }
        KeyMoment moment{.from = made.frame - 1,
                         .to = made.frame,
                         .title = played_.actionOf(decision),
                         .highlight = {.target = made.place, .evidence = {instead}}};
        if (plans_[decision].hp) {
            moment.grade = 100 * lossAt(decision) < leastMistake * played_.tower().parHp
                               ? Grade::Note
                               : Grade::Mistake;
            moment.kind = "costly_decision";
            moment.detail = {PHRASE("tower", "This cost %1 HP in the end. Better: %2."),
                             lossAt(decision), better};
        } else {
            moment.grade = Grade::Blunder;
            moment.kind = "lost_win";
            moment.detail = {
                PHRASE("tower",
                       "No win was found after this; before it, one with %1 HP. Better: %2."),
                lossAt(decision), better};
        }
        moment.better = moveTexts<MagicTower>(
            routeThrough(played_.tower(), before, std::array{instead}).value_or(Route()));
        return moment;
    }

    const PlayedRoute& played_;
    const std::vector<PlayedRoute::Decision>& decisions_;
    Budget& budget_;
    /// By decision: the best that was found from there.
    std::vector<Plan> plans_;
};

} // namespace

Result<Review> reviewOf(const PlayedRoute& played, Budget& budget, const ReviewProgress& progress) {
    Reviewer reviewer(played, budget);
    for (int weighed = 1; reviewer.weighNext() && !budget.exhausted(); ++weighed) {
        budget.setProgress(0.7F * static_cast<float>(weighed) /
                           static_cast<float>(played.decisions().size()));
        if (progress && weighed % 10 == 0) {
            progress(reviewer.graphSoFar());
        }
    }
    if (!budget.exhausted()) {
        reviewer.checkDearest();
    }
    if (budget.exhausted()) {
        return failure(stoppedPhrase);
    }
    return reviewer.finished();
}

} // namespace puzzlebox::tower
