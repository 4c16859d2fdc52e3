#pragma once

#include "core/model/summary.h"

/// How the pages word what they all show.
namespace puzzlebox::ui {

inline constexpr Phrase applicationName = PHRASE("wording", "Puzzlebox");

/// "Today 20:34", or the date.
Message dateWords(Date date);
Phrase outcomeWords(Outcome outcome);
/// Why a game sets no best, and whether analysis was on. Empty for an ordinary game.
Message markWords(const Summary& game);
Message valueWords(Unit unit, double value);
/// The name of its level, where the metric has levels.
Message valueWords(const Metric& metric, double value);
/// Rounded, where a single time is cut. It may be a DNF.
Message averageWords(Unit unit, double value);
/// "ao5"
Message averageName(int size);

} // namespace puzzlebox::ui
