#include "core/games/minecube/coach/grading.h"

#include "core/games/minecube/coach/hint.h"
#include "core/games/minecube/rules/ventures.h"

#include <algorithm>

namespace puzzlebox::minecube {
namespace {

/// A forced guess is a mistake if another was safer by more than this.
constexpr double carelessMargin = 0.1;

class Grader {
public:
    Grader(const Playthrough<Minecube>& game, Budget& budget)
        : game_(game), budget_(budget), ventures_(game, budget) {
        // A flawless game would leave a graph of risks flat, so risks go to the key moments.
        review_.graphTitle = PHRASE("minecube", "Shortest safe route left, move by move");
        const Map& map = game.puzzle().map;
        const Routes fromExit(map.grid, map.exit, [&](Cell cell) { return map.isOpen(cell); });
        for (int frame = 0; frame <= game.lastFrame(); ++frame) {
            const Cell player = game.state(frame).player;
            review_.graph.push_back(fromExit.reaches(player) ? fromExit.distance(player) : noValue);
        }
        review_.verdicts.resize(review_.graph.size());
        review_.verdicts.front() = PHRASE("minecube", "The start.");
    }

    Review run(const ReviewProgress& progress) {
        constexpr int framesPerReport = 64;
        for (int frame = 1; frame <= game_.lastFrame(); ++frame) {
            if (budget_.cancelled()) {
                review_.certainty = Certainty::OutOfBudget;
                return soFar();
            }
            const std::uint64_t spent = budget_.spent();
            review_.verdicts[frame] = judge(frame);
            budget_.setProgress(static_cast<float>(frame) / static_cast<float>(game_.lastFrame()));
            if (progress && (frame % framesPerReport == 1 || budget_.spent() > spent)) {
                progress(soFar());
            }
        }
        if (provenSteps_ > 0 && review_.moments.empty() && game_.misses() == 0) {
            review_.moments.push_back(
                {.to = game_.lastFrame(),
                 .grade = Grade::Best,
                 .kind = "no_guess",
                 .title = PHRASE("minecube", "Not a single guess"),
                 .detail = PHRASE("minecube", "Every new cell was provably safe when you "
                                              "entered it.")});
        }
        return soFar();
    }

private:
    Message judge(int frame) {
        const std::optional<Venture> venture = ventures_.judge(frame);
        if (!venture) {
            return game_.state(frame).steps == game_.state(frame - 1).steps
                       ? PHRASE("minecube", "A mark, which takes no step.")
                       : PHRASE("minecube", "A step onto an explored cell.");
        }
        if (!venture->isProven()) {
            review_.moments.push_back(momentOf(*venture));
            return review_.moments.back().detail;
        }
        ++provenSteps_;
        if (game_.status(frame).won) {
            return PHRASE("minecube", "The exit, reached safely.");
        }
        return venture->footing == Venture::Footing::Rules
                   ? PHRASE("minecube", "Proven safe.")
                   : PHRASE("minecube", "Proven safe, though only by counting every layout.");
    }

    KeyMoment momentOf(const Venture& venture) {
        const Sight sight(game_.puzzle(), game_.state(venture.frame - 1));
        PositionAnalysis outlook(sight, budget_);
        const Known byRules = outlook.byRules(venture.cell);
        // Asked first, so that the rules' suggestion is the one that a hint would have given.
        const std::optional<Suggestion> better = outlook.suggest();
        const double chance = byRules == Known::Mine ? 1 : outlook.odds().mineChance[venture.cell];
        if (outlook.certainty() != Certainty::Proven) {
            review_.certainty = Certainty::Approximate;
        }
        survival_ *= 1 - chance;

        KeyMoment moment = chance == 1   ? provableMine(venture, byRules)
                           : chance == 0 ? beyondReason(venture)
                                         : guess(venture, chance, better, outlook.certainty());
        moment.from = venture.frame - 1;
        moment.to = venture.frame;
        moment.highlight.target = venture.cell;
        if (better && (better->isSafe() || isSafer(*better, chance))) {
            Advice advice = adviceFor(sight, *better, outlook.certainty());
            moment.better = std::move(advice.moves);
            moment.highlight = std::move(advice.highlight);
            if (better->isSafe()) {
                moment.detail = {
                    PHRASE("minecube", "%1 Another cell, outlined in green, was safe. %2"),
                    moment.detail, advice.reason};
            }
        }
        moment.highlight.played = venture.cell;
        // The first flaw is what cost the game its grade, so it outweighs any risk.
        const bool isFirstFlaw = venture.isFlaw() && !std::exchange(isFlawed_, true);
        moment.cost = chance + (isFirstFlaw ? 2 : 0);
        return moment;
    }

    /// The review counts for longer than the grade could, and may then find a proof.
    static KeyMoment beyondReason(const Venture& venture) {
        return {.kind = "unproven_step",
                .title = {PHRASE("minecube", "Move %1: too hard to prove"), venture.frame},
                .detail =
                    PHRASE("minecube",
                           "It was safe, but the proof is so long that it counts as a guess.")};
    }

    static bool isSafer(const Suggestion& other, double chance) {
        return other.mineChance < chance - 1e-9;
    }

    KeyMoment provableMine(const Venture& venture, Known byRules) {
        ++provableMines_;
        return {.grade = Grade::Blunder,
                .kind = "provable_mine",
                .title = {PHRASE("minecube", "Move %1: a provable mine"), venture.frame},
                .detail = byRules == Known::Mine
                              ? PHRASE("minecube", "The numbers proved a mine there.")
                              : PHRASE("minecube", "Every layout that fitted the numbers had a "
                                                   "mine there.")};
    }

    KeyMoment guess(const Venture& venture, double chance, const std::optional<Suggestion>& better,
                    Certainty certainty) {
        const Message odds = chanceText(chance, certainty);
        const Message outcome = venture.hitMine ? PHRASE("minecube", "it hit one")
                                                : PHRASE("minecube", "it got through");
        if (venture.footing == Venture::Footing::Needless) {
            ++needlessGuesses_;
            return {
                .grade = venture.hitMine ? Grade::Blunder : Grade::Mistake,
                .kind = "needless_guess",
                .title = {PHRASE("minecube", "Move %1: a needless guess"), venture.frame},
                .detail = {
                    PHRASE("minecube",
                           "Of the layouts that fitted the numbers, %1 had a mine there, and %2."),
                    odds, outcome}};
        }
        ++forcedGuesses_;
        KeyMoment moment{
            .kind = "forced_guess",
            .title = {PHRASE("minecube", "Move %1: a forced guess"), venture.frame},
            .detail = {
                PHRASE(
                    "minecube",
                    "Of the layouts that fitted the numbers, %1 had a mine there, the fewest of any cell, and %2."),
                odds, outcome}};
        if (better && isSafer(*better, chance)) {
            moment.grade =
                chance - better->mineChance > carelessMargin ? Grade::Mistake : Grade::Note;
            moment.detail = {
                PHRASE(
                    "minecube",
                    "Of the layouts that fitted the numbers, %1 had a mine there, and %2. The best available was the lit cell's %3."),
                odds, outcome, chanceText(better->mineChance, certainty)};
        }
        return moment;
    }

    const Review& soFar() {
        const State& last = game_.state();
        const double shortest = review_.graph.front();
        const bool won = game_.status(game_.lastFrame()).won;
        const auto count = [](std::string_view key, Phrase label, double value) {
            return ReviewFigure{key, label, Unit::Count, value};
        };
        review_.figures = {
            count("steps", PHRASE("minecube", "Steps"), last.steps),
            count("shortest", PHRASE("minecube", "Shortest"), shortest),
            {"efficiency", {}, Unit::Share, won ? shortest / last.steps : noValue},
            count("proven_safe", PHRASE("minecube", "Proven safe"), provenSteps_),
            count("needless_guesses", PHRASE("minecube", "Needless guesses"), needlessGuesses_),
            count("forced_guesses", PHRASE("minecube", "Forced guesses"), forcedGuesses_),
            count("provable_mines", PHRASE("minecube", "Provable mines"), provableMines_),
            count("mines_hit", PHRASE("minecube", "Mines hit"), last.minesHit),
            {"risk", PHRASE("minecube", "Total risk"), Unit::Share, 1 - survival_}};
        return review_;
    }

    const Playthrough<Minecube>& game_;
    Budget& budget_;
    Ventures ventures_;
    bool isFlawed_ = false;
    Review review_;
    int provenSteps_ = 0;
    int needlessGuesses_ = 0;
    int forcedGuesses_ = 0;
    int provableMines_ = 0;
    /// The chance of getting through every step so far without a mine.
    double survival_ = 1;
};

} // namespace

Review reviewOf(const Playthrough<Minecube>& game, Budget& budget, const ReviewProgress& progress) {
    return Grader(game, budget).run(progress);
}

} // namespace puzzlebox::minecube
