#include "core/scores/scoreboard.h"

namespace puzzlebox {

namespace {

/// ao5 and ao12 tell of one sitting. The longer averages span breaks.
constexpr std::size_t sittingAverages = 2;

/// From each end: 5%, rounded up.
int droppedOf(int size) {
    return (size + 19) / 20;
}

/// Moves the window on to the last result.
double trimmedMean(const std::vector<double>& results, std::vector<double>& window, int size) {
    if (std::ssize(window) == size) {
        window.erase(std::ranges::lower_bound(window, results[results.size() - size - 1]));
    }
    window.insert(std::ranges::lower_bound(window, results.back()), results.back());
    if (std::ssize(window) < size) {
        return noValue;
    }
    const int dropped = droppedOf(size);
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

bool isDnf(const GameInfo& info, const Summary& game) {
    return info.speedSolved && game.outcome == Outcome::Abandoned && game.length > 0 &&
           isFirstAttempt(game);
}

double averagedValue(const GameInfo& info, const Summary& game, std::size_t metric) {
    if (metric == 0 && isDnf(info, game)) {
        return didNotFinish;
    }
    return counts(game, info.metrics[metric]) ? game.metrics[metric] : noValue;
}

std::vector<AveragedGame> gamesOfAverage(const GameInfo& info, std::span<const Summary> games,
                                         int last, int size) {
    const auto streakOf = [&](int game) {
        return std::tie(games[game].settings, games[game].analysed, games[game].group);
    };
    std::vector<AveragedGame> members;
    for (int game = last; game >= 0 && std::ssize(members) < size; --game) {
        if (streakOf(game) == streakOf(last) && hasValue(averagedValue(info, games[game]))) {
            members.push_back({game});
        }
    }
    std::ranges::stable_sort(members, {}, [&](const AveragedGame& each) {
        return averagedValue(info, games[each.game]);
    });
    for (int rank = 0; rank < std::ssize(members); ++rank) {
        members[rank].dropped = rank < droppedOf(size) || rank >= size - droppedOf(size);
    }
    std::ranges::sort(members, {}, &AveragedGame::game);
    return members;
}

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
    const double result = averagedValue(*info_, game, averaged_);
    if (!hasValue(result) || info_->metrics[averaged_].better == Better::Neither) {
        return;
    }
    if (info_->speedSolved && game.date - game.time - streak.lastFinish > longestBreak) {
        std::fill_n(streak.sorted.begin(), sittingAverages, std::vector<double>());
    }
    streak.lastFinish = game.date;
    streak.results.push_back(result);
    for (std::size_t index = 0; index < averageSizes.size(); ++index) {
        const double average =
            trimmedMean(streak.results, streak.sorted[index], averageSizes[index]);
        rows_.back().averages[index] = latestAverages_[index] = average;
        const bool isFirst = !hasValue(bestAverages_[index]);
        if (average != didNotFinish &&
            keepBetter(info_->metrics[averaged_], bestAverages_[index], average) && !isFirst) {
            rows_.back().newAverages |= 1U << index;
        }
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
