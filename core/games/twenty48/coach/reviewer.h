#pragma once

#include "core/coaching/review.h"
#include "core/games/twenty48/engine/search.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/model/playthrough.h"

namespace puzzlebox::twenty48 {

inline constexpr Metric accuracyMetric{.key = "accuracy",
                                       .label = PHRASE("2048", "Accuracy"),
                                       .unit = Unit::Share,
                                       .better = Better::Higher,
                                       .bestLabel = PHRASE("2048", "Best accuracy"),
                                       .meanLabel = PHRASE("2048", "Mean accuracy"),
                                       .countsInLoss = true};

/// Judges the moves in their order. If the budget ends first, it returns what it has.
Review reviewOf(const Playthrough<Twenty48>& game, Search& search, Budget& budget,
                const ReviewProgress& progress);
/// The same figure as in the review, without the rest of it.
Result<double> accuracyOf(const Playthrough<Twenty48>& game, Search& search, Budget& budget);

} // namespace puzzlebox::twenty48
