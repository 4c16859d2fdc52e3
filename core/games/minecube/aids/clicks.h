#pragma once

#include "core/games/minecube/rules/sight.h"

namespace puzzlebox::minecube {

/// A shortest walk over explored cells that ends by entering `target`: an unknown cell, an explored
/// one or the visible exit. It enters no other unknown cell, and so never the exit on the way. No
/// moves for the player's own cell. A refusal gives its reason.
Result<std::vector<Minecube::Move>> movesToOpen(const Sight& sight, Cell target);

/// For a click on a number that has all its mines flagged or exploded: walks to and opens each of
/// its other cells that can be reached, the nearest first. It is what a click on each would do, so
/// it skips those that a cascade opens on the way, and ends at the first mine or with the game. It
/// leaves a visible exit alone. A refusal gives its reason.
Result<std::vector<Minecube::Move>> movesToOpenAround(const Puzzle& puzzle, const State& state,
                                                      Cell number);

/// For each cell, whether it is unexplored, not flagged, and can be opened by a click.
std::vector<bool> openableCells(const Sight& sight);

} // namespace puzzlebox::minecube
