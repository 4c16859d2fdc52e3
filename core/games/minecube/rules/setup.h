#pragma once

#include "core/games/minecube/maps/map_spec.h"
#include "core/games/minecube/rules/puzzle.h"
#include "core/model/settings.h"

namespace puzzlebox::minecube {

/// In the order of the choices of the setting "map".
enum class MapKind { Fair, Classic };

/// The error from generating a fair map, which a window can answer by offering a classic one.
inline constexpr Phrase noFairMap =
    PHRASE("minecube", "No map that needs no guessing was found for these settings. Try a Classic "
                       "map, or fewer mines or rocks.");

SettingsTable settingsTable();
MapKind mapKindOf(const Settings& settings);
/// It has a preset's challenge if it has that preset's size, mines and rocks.
MapSpec mapSpecOf(const Settings& settings);
/// With the lives, the modifiers and the cascade of the settings.
Puzzle puzzleOn(Map map, const Settings& settings);

/// 1 for the Normal preset.
double difficulty(const Settings& settings);

} // namespace puzzlebox::minecube
