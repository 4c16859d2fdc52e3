#pragma once

#include "core/model/record.h"

namespace puzzlebox {

enum class Outcome { Playing, Won, Lost, Abandoned };
inline constexpr Names<Outcome, 4> outcomeNames{{"playing", "won", "lost", "abandoned"}};

/// What lists show of a game. It can always be rebuilt from the record.
struct Summary {
    std::string id;
    std::string settings;
    int group = 1;
    Origin origin = Origin::Fresh;
    /// When it finished; for an unfinished game, when it was last played.
    Date date = 0;
    Outcome outcome = Outcome::Playing;
    bool assisted = false;
    /// Assisted by more than a pause or another attempt.
    bool helped = false;
    /// See Record::laterAttempt.
    bool laterAttempt = false;
    /// False for a win that its rules put down to luck.
    bool earned = true;
    /// It can still be played, even if it is won.
    bool unfinished = false;
    /// Games played with analysis on have bests of their own.
    bool analysed = false;
    Millis time = 0;
    int length = 0;
    MetricValues metrics;
    /// Wrong moves in an exercise.
    int misses = 0;
};

/// What rules make of a game's whole course, and not only of its position.
struct Assessment {
    /// The last rows of the game's metrics, which `metrics` leaves out.
    MetricValues values;
    bool earned = true;
};

/// The player's own game of a puzzle that was new to them.
inline bool isFirstAttempt(const Summary& game) {
    const bool unseen = game.origin == Origin::Fresh || game.origin == Origin::Daily ||
                        game.origin == Origin::Imported;
    return unseen && !game.laterAttempt;
}

/// Whether it counts, once it is played to its end.
inline bool mayCount(const Summary& game) {
    return isFirstAttempt(game) && !game.assisted;
}

/// The one place that says whether a game counts toward bests and averages.
inline bool counts(const Summary& game) {
    return (game.outcome == Outcome::Won || game.outcome == Outcome::Lost) && mayCount(game) &&
           game.earned;
}

/// Whether a figure of a finished game means anything.
inline bool isScored(const Summary& game, const Metric& metric) {
    return game.outcome == Outcome::Won || (game.outcome == Outcome::Lost && metric.countsInLoss);
}

inline bool counts(const Summary& game, const Metric& metric) {
    return counts(game) && isScored(game, metric);
}

} // namespace puzzlebox
