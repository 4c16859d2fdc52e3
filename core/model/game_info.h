#pragma once

#include "core/model/metrics.h"
#include "core/model/settings.h"

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace puzzlebox {

enum class UndoPolicy { None, Free, Assists };

/// What shared code needs to know about a game, as data.
struct GameInfo {
    std::string_view id;
    Phrase title;
    /// Released rules are frozen: a change raises this, and the old version still replays.
    int rulesVersion = 1;
    SettingsTable settings;
    /// Games are ranked and averaged by the first, if it can be better. Rows are only ever added,
    /// at the end.
    std::vector<Metric> metrics;
    /// The one that sums a game up.
    std::size_t resultMetric = 0;
    UndoPolicy undo = UndoPolicy::None;

    /// Played against the clock in sittings: a pause marks the game assisted, starting another
    /// abandons it, and a break of over five minutes ends a running average.
    bool speedSolved = false;
    /// A puzzle tells all of its settings, so those of one from elsewhere are no guess.
    bool puzzleTellsSettings = false;
    /// A solution alone tells its puzzle.
    bool movesTellPuzzle = false;
    /// Its JSON shows what the player has to find out, such as mines or a winning route.
    bool holdsSecrets = false;
    /// A new puzzle can take over 100 ms, and so is made in the background.
    bool generatesSlowly = false;
    int groupCount = 1;
    std::vector<Choice> inputModes;
    /// For the daily puzzles from Monday to Sunday: what differs from the default settings.
    std::array<std::string_view, 7> dailySettings;
};

} // namespace puzzlebox
