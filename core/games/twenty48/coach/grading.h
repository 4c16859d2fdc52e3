#pragma once

#include "core/games/twenty48/engine/search.h"

namespace puzzlebox::twenty48 {

enum class Quality { Forced, Best, Good, Inaccuracy, Mistake, Blunder };

/// `points` as a share of those that were expected.
double shareOfStake(int points, int expected);
/// The share of the best move's value that a legal move gives away.
double lossShare(const Evaluation& evaluation, Direction move);
Quality qualityOf(const Evaluation& evaluation, Direction move);

/// How far a player's moves have come from blind ones, at 0, toward the engine's, at 1. A blind
/// move is often the best or nearly so, and earns nothing for it.
class Accuracy {
public:
    void add(const Evaluation& evaluation, Direction move);
    /// Rounded down to a whole per cent, so that only a flawless game shows 100%. noValue until a
    /// choice has mattered.
    double share() const;

private:
    double missed_ = 0;
    double missedBlindly_ = 0;
};

} // namespace puzzlebox::twenty48
