#pragma once

#include "core/services/storage/game_store.h"
#include "core/services/training/training.h"

namespace puzzlebox {

/// The one next thing to do, with which Home leads.
struct NextStep {
    enum class Kind { FirstLevel, NextLevel, Daily, Drills, Nothing };

    Kind kind = Kind::Nothing;
    /// Of the level or the daily puzzle.
    const Game* game = nullptr;
    const Level* level = nullptr;
};

/// Levels until the player has a result; then one daily puzzle, the drills that are due, the other
/// daily puzzles, and more levels.
NextStep nextStep(GameStore& store, Training& training, const DailyLog& dailies, int drillsDue);

} // namespace puzzlebox
