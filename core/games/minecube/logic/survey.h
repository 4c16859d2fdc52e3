#pragma once

#include "core/base/budget.h"
#include "core/games/minecube/field/knowledge.h"
#include "core/games/minecube/field/map.h"

#include <vector>

namespace puzzlebox::minecube {

/// The least that any player is told: the rocks, the mine total, the start's number and whatever
/// the map uncovers from the outset. The exit is an ordinary unknown cell.
Knowledge leastKnowledge(const Map& map);
/// What a player reads on entering a cell, without modifiers.
Clue plainClue(const Map& map, Cell cell);

struct SurveyTerms {
    bool exitVisible = false;
    /// For each cell, whether it may be entered once it is proven safe. Empty allows them all.
    std::vector<bool> allowed;
};

struct Survey {
    bool reachesExit = false;
    /// How many times single numbers were stuck. Each round applies all that pairs of numbers prove
    /// or, failing that, the mine total.
    int rounds = 0;
    /// The cells that were proven safe and could be walked to.
    std::vector<Cell> safe;
};

/// Enters every cell that the Deducer proves safe, until the exit is among them. The work is
/// bounded by the map, so it is charged to the budget but never cut short.
Survey survey(const Map& map, const SurveyTerms& terms, Budget& budget);

/// Whether the cells around zeros lead to a visible exit, the exit's own number included.
bool zerosReachExit(const Map& map);

} // namespace puzzlebox::minecube
