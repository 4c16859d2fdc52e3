#include "core/scores/period.h"

#include <QDateTime>

#include <numeric>

namespace puzzlebox {

namespace {

/// The sitting whose last game stands before `end`.
GameRange sittingBefore(const GameInfo& info, std::span<const Summary> games, int end) {
    const Millis longest = info.speedSolved ? longestBreak : 6 * longestBreak;
    int begin = std::max(end - 1, 0);
    while (begin > 0 && games[begin].date - games[begin].time - games[begin - 1].date <= longest) {
        --begin;
    }
    return {begin, end};
}

} // namespace

PeriodRanges rangesOf(const GameInfo& info, std::span<const Summary> games, Period period,
                      QDate today) {
    const int count = static_cast<int>(games.size());
    if (period == Period::All) {
        return {{0, count}, {}};
    }
    if (period == Period::Sitting) {
        const GameRange latest = sittingBefore(info, games, count);
        return {latest, sittingBefore(info, games, latest.begin)};
    }
    const auto firstWithin = [&](int days) {
        const Date start = today.addDays(1 - days).startOfDay().toMSecsSinceEpoch();
        return static_cast<int>(std::ranges::lower_bound(games, start, {}, &Summary::date) -
                                games.begin());
    };
    const int days = period == Period::Today ? 1 : period == Period::Week ? 7 : 30;
    return {{firstWithin(days), count}, {firstWithin(2 * days), firstWithin(days)}};
}

Tally tallyOf(GameRange range, const Metric& metric, const std::function<double(int)>& valueOf) {
    Tally tally;
    std::vector<double> values;
    for (int game = range.begin; game < range.end; ++game) {
        const double value = valueOf(game);
        if (!std::isfinite(value)) {
            continue;
        }
        if (values.empty() || metric.beats(value, tally.best)) {
            tally.best = value;
            tally.bestGame = game;
        }
        if (values.empty() || metric.beats(tally.worst, value)) {
            tally.worst = value;
        }
        values.push_back(value);
    }
    if (!values.empty()) {
        const auto middle = values.begin() + std::ssize(values) / 2;
        std::ranges::nth_element(values, middle);
        tally.median = values.size() % 2 == 1
                           ? *middle
                           : (*middle + *std::max_element(values.begin(), middle)) / 2;
        tally.mean =
            std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }
    return tally;
}

std::vector<double> placesByDay(std::span<const Date> dates) {
    std::vector<double> places;
    places.reserve(dates.size());
    for (auto first = dates.begin(); first != dates.end();) {
        const QDate day = QDateTime::fromMSecsSinceEpoch(*first).date();
        const auto end = std::lower_bound(first + 1, dates.end(),
                                          day.addDays(1).startOfDay().toMSecsSinceEpoch());
        for (auto date = first; date != end; ++date) {
            // The middle of the day's width, so that days stand apart.
            const double share =
                (static_cast<double>(date - first) + 0.5) / static_cast<double>(end - first);
            places.push_back(static_cast<double>(day.toJulianDay()) + 0.15 + 0.7 * share);
        }
        first = end;
    }
    return places;
}

} // namespace puzzlebox
