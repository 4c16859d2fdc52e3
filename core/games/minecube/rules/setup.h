#pragma once

#include "core/games/minecube/maps/map_spec.h"
#include "core/play/settings.h"

namespace puzzlebox::minecube {

SettingsTable settingsTable();
MapSpec mapSpecOf(const Settings& settings);

/// 1 for the Normal preset.
double difficulty(const Settings& settings);

} // namespace puzzlebox::minecube
