#pragma once

#include "core/play/record.h"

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
    /// Games played with analysis on have bests of their own.
    bool analysed = false;
    Millis time = 0;
    int length = 0;
    MetricValues metrics;
};

/// Whether it counts, once it is played to its end.
inline bool mayCount(const Summary& game) {
    const bool unseen = game.origin == Origin::Fresh || game.origin == Origin::Daily ||
                        game.origin == Origin::Imported;
    return unseen && !game.assisted;
}

/// The one place that says whether a game counts toward bests and averages.
inline bool counts(const Summary& game) {
    return (game.outcome == Outcome::Won || game.outcome == Outcome::Lost) && mayCount(game);
}

/// Whether a figure of a finished game means anything.
inline bool isScored(const Summary& game, const Metric& metric) {
    return game.outcome == Outcome::Won || (game.outcome == Outcome::Lost && metric.countsInLoss);
}

inline bool counts(const Summary& game, const Metric& metric) {
    return counts(game) && isScored(game, metric);
}

} // namespace puzzlebox
