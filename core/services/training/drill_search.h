#pragma once

#include "core/coaching/training_log.h"
#include "core/library/library.h"

namespace puzzlebox {

using DrillProgress = std::function<void(const std::vector<GameDrill>&)>;

/// Reviews the player's own finished games, the newest first, until each kind of game has a day's
/// worth of drills that were never tried. Older games have their turn once those are used up. What
/// a game gave is cached, and `progress` gets what is known before each slow review.
Result<std::vector<GameDrill>> findDrills(Library& library, const TrainingLog& log,
                                          const EngineContext& context,
                                          const DrillProgress& progress = {});

/// Whether its mistakes are the player's own.
bool isOwnPlay(const Record& record);

} // namespace puzzlebox
