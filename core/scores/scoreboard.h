#pragma once

#include "core/model/game_info.h"
#include "core/model/summary.h"

#include <map>

namespace puzzlebox {

/// ao5, ao12, ao50 and ao100.
inline constexpr std::array averageSizes{5, 12, 50, 100};
using Averages = std::array<double, averageSizes.size()>;
inline constexpr Averages noAverages{noValue, noValue, noValue, noValue};

/// The result of a solve that was given up, and of an average that cannot drop all such.
inline constexpr double didNotFinish = std::numeric_limits<double>::infinity();
/// A longer one ends a sitting of speed solves.
inline constexpr Millis longestBreak = Millis{5} * 60 * 1000;

/// In whole milliseconds; noValue for a DNF, and in a game that is not ranked by time.
inline double averageTime(const GameInfo& info, double average) {
    return info.metrics.front().unit == Unit::Time && average != didNotFinish ? std::round(average)
                                                                              : noValue;
}

/// A speed solve that was given up after its first move. A pause or a hint is no way round it.
bool isDnf(const GameInfo& info, const Summary& game);
/// What a game brings to the averages of a metric; noValue if it stays out of them.
double averagedValue(const GameInfo& info, const Summary& game, std::size_t metric = 0);

struct AveragedGame {
    int game = 0;
    bool dropped = false;
};

/// The games of the average that ends with `games[last]`, oldest first.
std::vector<AveragedGame> gamesOfAverage(const GameInfo& info, std::span<const Summary> games,
                                         int last, int size);

/// Bests and averages over a list of finished games, oldest first. They are computed on reading
/// and never stored, so a deletion cannot leave them stale. Games are compared only with those of
/// the same settings and use of analysis, and averaged only within their group.
class Scoreboard {
public:
    struct Row {
        /// Ending with this game; noValue where there is none.
        Averages averages = noAverages;
        /// Bit m is set if the game set a new best in metric m.
        std::uint32_t newBests = 0;
        /// Bit k is set if average k beat an earlier best.
        std::uint32_t newAverages = 0;

        bool isNewBest(std::size_t metric) const { return (newBests >> metric & 1U) != 0; }
    };

    /// Over the games that count; noValue where none does.
    struct Spread {
        double best = noValue;
        double worst = noValue;
        double mean = noValue;
        double sum = 0;
        int count = 0;
    };

    /// `averaged` is the metric whose averages are taken; by default, the ranked one.
    Scoreboard(const GameInfo& info, std::span<const Summary> games, std::size_t averaged = 0);

    /// Its time does not depend on the number of games before.
    void add(const Summary& game);

    const Row& row(std::size_t game) const { return rows_[game]; }
    /// Empty unless it is the game that was added last.
    Row rowIfLast(const std::string& id) const { return id == lastId_ ? rows_.back() : Row(); }
    std::size_t size() const { return rows_.size(); }
    const Spread& spread(std::size_t metric) const { return spreads_[metric]; }
    const Averages& latestAverages() const { return latestAverages_; }
    const Averages& bestAverages() const { return bestAverages_; }

    int wins() const { return wins_; }
    int losses() const { return losses_; }

private:
    /// The results of one group, and the last few of them in sorted order.
    struct Streak {
        std::vector<double> results;
        std::array<std::vector<double>, averageSizes.size()> sorted;
        Date lastFinish = 0;
    };

    /// The games that are compared with each other.
    struct League {
        MetricValues bests;
        std::map<int, Streak> groups;
    };

    void addAverages(const Summary& game, Streak& streak);
    void addBests(const Summary& game, MetricValues& bests);

    const GameInfo* info_;
    std::size_t averaged_;
    /// Without analysis and with it, by their settings.
    std::array<std::map<std::string, League>, 2> leagues_;
    std::vector<Row> rows_;
    std::string lastId_;
    std::vector<Spread> spreads_;
    Averages latestAverages_ = noAverages;
    Averages bestAverages_ = noAverages;

    int wins_ = 0;
    int losses_ = 0;
};

} // namespace puzzlebox
