#include "core/games/twenty48/coach/reviewer.h"

#include "core/games/twenty48/coach/judgement.h"

#include <functional>

namespace puzzlebox::twenty48 {
namespace {

/// Keeps the `count` worst. Of equals, the earliest.
template <class Item, class Badness>
void keepWorst(std::vector<Item>& items, Badness badness, std::ptrdiff_t count) {
    std::ranges::stable_sort(items, std::greater(), badness);
    items.erase(items.begin() + std::min(count, std::ssize(items)), items.end());
}

std::vector<KeyMoment> mistakesAmong(const std::vector<Judgement>& judgements) {
    std::vector<Judgement> mistakes;
    std::ranges::copy_if(judgements, std::back_inserter(mistakes),
                         [](const Judgement& each) { return each.quality() >= Quality::Mistake; });
    std::vector<KeyMoment> moments;
    for (auto first = mistakes.begin(); first != mistakes.end();) {
        auto end = first + 1;
        while (end != mistakes.end() && end->repeats(*(end - 1))) {
            ++end;
        }
        moments.push_back(Judgement::mistakeMoment({first, end}));
        first = end;
    }
    return moments;
}

std::vector<KeyMoment> momentsOf(const std::vector<Judgement>& judgements) {
    constexpr int mostMistakes = 8;
    constexpr int mostMisfortunes = 3;
    std::vector<Judgement> unlucky;
    std::ranges::copy_if(judgements, std::back_inserter(unlucky), &Judgement::isUnlucky);
    keepWorst(unlucky, &Judgement::misfortune, mostMisfortunes);
    std::vector<KeyMoment> mistakes = mistakesAmong(judgements);
    keepWorst(mistakes, &KeyMoment::cost, mostMistakes);

    // Luck first: it is shown on the frame from which the next move starts.
    std::vector<KeyMoment> moments;
    std::ranges::transform(unlucky, std::back_inserter(moments), &Judgement::luckMoment);
    std::ranges::move(mistakes, std::back_inserter(moments));
    std::ranges::stable_sort(moments, {}, &KeyMoment::from);
    return moments;
}

std::vector<ReviewFigure> figuresOf(const std::vector<Judgement>& judgements,
                                    const Accuracy& accuracy) {
    const auto count = [&](Quality quality) {
        return static_cast<double>(std::ranges::count(judgements, quality, &Judgement::quality));
    };
    const double choices = static_cast<double>(judgements.size()) - count(Quality::Forced);
    // Rounded down, as the accuracy is.
    const double bestMoves =
        choices > 0 ? std::floor(100 * count(Quality::Best) / choices) / 100 : noValue;
    const auto unlucky =
        static_cast<double>(std::ranges::count_if(judgements, &Judgement::isUnlucky));
    return {
        {accuracyMetric.key, accuracyMetric.label, Unit::Share, accuracy.share()},
        {"best_moves", PHRASE("2048", "Best moves"), Unit::Share, bestMoves},
        {"bad_luck", PHRASE("2048", "Bad luck"), Unit::Count, unlucky},
        {"inaccuracies", PHRASE("2048", "Inaccuracies"), Unit::Count, count(Quality::Inaccuracy)},
        {"mistakes", PHRASE("2048", "Mistakes"), Unit::Count, count(Quality::Mistake)},
        {"blunders", PHRASE("2048", "Blunders"), Unit::Count, count(Quality::Blunder)}};
}

} // namespace

Review reviewOf(const Playthrough<Twenty48>& game, Search& search, Budget& budget,
                const ReviewProgress& progress) {
    const int frameCount = game.lastFrame() + 1;
    // Each report copies the whole review, so a long game makes no more of them than a short one.
    const int framesBetweenReports = std::max(100, frameCount / 25);
    Review review{.graphTitle =
                      PHRASE("2048", "The final score that the engine expects, move by move"),
                  .graph = std::vector(frameCount, noValue),
                  .verdicts = std::vector<Message>(frameCount),
                  .certainty = Certainty::OutOfBudget};
    std::vector<Judgement> judgements;
    Accuracy accuracy;
    const auto sumUp = [&] {
        review.figures = figuresOf(judgements, accuracy);
        review.moments = momentsOf(judgements);
    };

    Evaluation before;
    int frame = 0;
    for (; frame < frameCount && budget.spend(before.leaves); ++frame) {
        const Twenty48::State& state = game.state(frame);
        const Evaluation now = search.evaluate(state.board);
        review.graph[frame] = state.score + now.bestValue();
        if (frame > 0) {
            const Event& event = game.eventAt(frame);
            if (event.isMove()) {
                accuracy.add(before, state.lastMove);
                review.verdicts[frame] =
                    judgements.emplace_back(game, frame, before, now, search).verdict();
            } else {
                review.verdicts[frame] = event.kind == Event::Kind::Undo
                                             ? PHRASE("2048", "A move was taken back.")
                                             : PHRASE("2048", "The move was made again.");
            }
        }
        before = now;
        budget.setProgress(static_cast<float>(frame + 1) / static_cast<float>(frameCount));
        if (progress && frame % framesBetweenReports == 0) {
            sumUp();
            progress(review);
        }
    }
    sumUp();
    review.certainty = frame == frameCount ? Certainty::Approximate : Certainty::OutOfBudget;
    return review;
}

Result<double> accuracyOf(const Playthrough<Twenty48>& game, Search& search, Budget& budget) {
    Accuracy accuracy;
    for (int frame = 1; frame <= game.lastFrame(); ++frame) {
        if (game.eventAt(frame).isMove()) {
            const Evaluation before = search.evaluate(game.state(frame - 1).board);
            if (!budget.spend(before.leaves)) {
                return failure(stoppedPhrase);
            }
            accuracy.add(before, game.state(frame).lastMove);
        }
    }
    return accuracy.share();
}

} // namespace puzzlebox::twenty48
