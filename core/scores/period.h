#pragma once

#include "core/scores/scoreboard.h"

#include <functional>

namespace puzzlebox {

enum class Period { Sitting, Today, Week, Month, All };

/// Indices into a list of games.
struct GameRange {
    int begin = 0;
    int end = 0;

    bool operator==(const GameRange&) const = default;
};

struct PeriodRanges {
    GameRange current;
    /// The period of the same kind before it.
    GameRange previous;
};

/// `games` are oldest first. Days are local, and a sitting is the latest run of games without a
/// break.
PeriodRanges rangesOf(const GameInfo& info, std::span<const Summary> games, Period period,
                      QDate today);

/// What the values of one figure come to. Each is noValue where there are none.
struct Tally {
    double median = noValue;
    double mean = noValue;
    double best = noValue;
    double worst = noValue;
    /// The first with the best value.
    int bestGame = 0;
};

/// `valueOf` gives noValue for a game that stays out. A DNF stays out too.
Tally tallyOf(GameRange range, const Metric& metric,
              const std::function<double(int game)>& valueOf);

/// Each date's place on an axis of local days: its Julian day, plus its share of that day's games.
std::vector<double> placesByDay(std::span<const Date> dates);

} // namespace puzzlebox
