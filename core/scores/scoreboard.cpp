#include "core/scores/scoreboard.h"

namespace puzzlebox {

namespace {

constexpr Millis longestBreak = Millis{5} * 60 * 1000;

/// Moves the window on to the last result. It drops 5% from each end, rounded up.
double trimmedMean(const std::vector<double>& results, std::vector<double>& window, int size) {
    if (std::ssize(window) == size) {
        window.erase(std::ranges::lower_bound(window, results[results.size() - size - 1]));
    }
    window.insert(std::ranges::lower_bound(window, results.back()), results.back());
    if (std::ssize(window) < size) {
        return noValue;
    }
    const int dropped = (size + 19) / 20;
    return std::accumulate(window.begin() + dropped, window.end() - dropped, 0.0) /
           (size - 2 * dropped);
}

/// Returns whether `value` took the place of the holder.
bool keepBetter(const Metric& metric, double& holder, double value) {
    const bool better = hasValue(value) && (!hasValue(holder) || metric.beats(value, holder));
    if (better) {
        holder = value;
    }
    return better;
}

void keepWorse(const Metric& metric, double& holder, double value) {
    if (!hasValue(holder) || metric.beats(holder, value)) {
        holder = value;
    }
}

} // namespace

Scoreboard::Scoreboard(const GameInfo& info, std::span<const Summary> games, std::size_t averaged)
    : info_(&info), averaged_(averaged), spreads_(info.metrics.size()) {
    for (const Summary& game : games) {
        add(game);
    }
}

void Scoreboard::add(const Summary& game) {
    rows_.emplace_back();
    lastId_ = game.id;
    wins_ += counts(game) && game.outcome == Outcome::Won ? 1 : 0;
    losses_ += counts(game) && game.outcome == Outcome::Lost ? 1 : 0;
    League& league = leagues_[game.analysed ? 1 : 0][game.settings];
    league.bests.resize(spreads_.size(), noValue);
    addBests(game, league.bests);
    addAverages(game, league.groups[game.group]);
}

void Scoreboard::addAverages(const Summary& game, Streak& streak) {
    const Metric& metric = info_->metrics[averaged_];
    if (!counts(game, metric) || !hasValue(game.metrics[averaged_])) {
        return;
    }
    if (info_->speedSolved && game.date - game.time - streak.lastFinish > longestBreak) {
        streak = {};
    }
    streak.lastFinish = game.date;
    streak.results.push_back(game.metrics[averaged_]);
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        const double average =
            trimmedMean(streak.results, streak.sorted[index], averageSizes[index]);
        rows_.back().averages[index] = latestAverages_[index] = average;
        keepBetter(metric, bestAverages_[index], average);
        keepWorse(metric, worstAverages_[index], average);
    }
}

void Scoreboard::addBests(const Summary& game, MetricValues& bests) {
    for (std::size_t column = 0; column < spreads_.size(); ++column) {
        const Metric& metric = info_->metrics[column];
        const double value = game.metrics[column];
        if (!counts(game, metric) || !hasValue(value)) {
            continue;
        }
        Spread& spread = spreads_[column];
        spread.sum += value;
        spread.mean = spread.sum / ++spread.count;
        if (metric.better != Better::Neither) {
            keepBetter(metric, spread.best, value);
            keepWorse(metric, spread.worst, value);
            rows_.back().newBests |= keepBetter(metric, bests[column], value) ? 1U << column : 0;
        }
    }
}

} // namespace puzzlebox
