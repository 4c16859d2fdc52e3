#pragma once

#include "core/coaching/review.h"
#include "core/games/sliding/coach/attempt.h"
#include "core/games/sliding/coach/method.h"
#include "core/games/sliding/solver/shortcuts.h"

/// The key moments of a review. Their costs are in milliseconds.
namespace puzzlebox::sliding {

/// For a phase that took more moves than `better`, which plays all of it. `pace` is the time of one
/// move.
KeyMoment wastefulPhase(const Split& split, std::span<const Slide> better, double pace);

/// For the phase in which a solve was given up, if it wasted enough moves. `better` finishes it.
std::optional<KeyMoment> stalledPhase(const UnfinishedPhase& last, std::span<const Slide> better,
                                      double pace);

/// A stretch within a phase that has a shorter way between the same two positions.
KeyMoment longWayRound(const Shortcut& shortcut, double pace);

/// The frame from which every move of a finished solve led towards the goal. `distances` has the
/// length of a shortest solution from each frame.
int perfectFrom(std::span<const double> distances);
/// The last moves of a finished solve, if enough of them were all perfect.
std::optional<KeyMoment> perfectFinish(std::span<const double> distances);

std::vector<KeyMoment> longestPauses(std::vector<Pause> pauses);

} // namespace puzzlebox::sliding
