#pragma once

#include "core/games/sliding/board/phase.h"
#include "core/model/settings.h"

namespace puzzlebox::sliding {

/// The rows of the settings table that choose a phase. Full solves do not show them.
std::vector<Setting> practiceRows();

/// Empty for full solves. It need not fit the size.
std::optional<Phase> practisedPhase(const Settings& settings);
/// The same size and mode, for practising a phase or, without one, for full solves.
Settings withPractice(Settings settings, const std::optional<Phase>& phase);

} // namespace puzzlebox::sliding
