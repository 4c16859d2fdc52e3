#include "core/games/twenty48/coach/grading.h"

#include "core/model/metrics.h"

#include <cmath>

namespace puzzlebox::twenty48 {
namespace {

// Shares of the points still to come. Losing a third is much like a one in three risk of dying.
constexpr double inaccuracyLoss = 0.02;
constexpr double mistakeLoss = 0.06;
constexpr double blunderLoss = 0.35;
/// A move's mark is 1 for the best, and halves with each such loss.
constexpr double markHalfLife = 0.002;

int choicesIn(const Evaluation& evaluation) {
    return static_cast<int>(std::ranges::count_if(
        evaluation.values, [](const std::optional<int>& value) { return value.has_value(); }));
}

} // namespace

double shareOfStake(int points, int expected) {
    // In a game that is all but lost, a few points are not worth a remark.
    constexpr int smallestStake = 30'000;
    return static_cast<double>(points) / std::max(expected, smallestStake);
}

double lossShare(const Evaluation& evaluation, Direction move) {
    return shareOfStake(evaluation.bestValue() - *evaluation[move], evaluation.bestValue());
}

Quality qualityOf(const Evaluation& evaluation, Direction move) {
    if (choicesIn(evaluation) == 1) {
        return Quality::Forced;
    }
    const double loss = lossShare(evaluation, move);
    if (loss >= mistakeLoss) {
        return loss >= blunderLoss ? Quality::Blunder : Quality::Mistake;
    }
    if (loss >= inaccuracyLoss) {
        return Quality::Inaccuracy;
    }
    return loss > 0 ? Quality::Good : Quality::Best;
}

void Accuracy::add(const Evaluation& evaluation, Direction move) {
    const auto missedBy = [&](Direction each) {
        return 1 - std::exp2(-lossShare(evaluation, each) / markHalfLife);
    };
    missed_ += missedBy(move);
    for (const Direction each : directions) {
        missedBlindly_ += evaluation[each] ? missedBy(each) / choicesIn(evaluation) : 0;
    }
}

double Accuracy::share() const {
    return missedBlindly_ > 0 ? std::floor(100 * std::max(1 - missed_ / missedBlindly_, 0.0)) / 100
                              : noValue;
}

} // namespace puzzlebox::twenty48
