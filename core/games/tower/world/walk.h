#pragma once

#include "core/games/tower/world/state.h"

/// Ways that cost nothing: they never fight, open a door or use a tool. Each stays on the hero's
/// floor if it can, and otherwise takes stairs and the teleporter.
namespace puzzlebox::tower {

/// Onto a place, or next to it if it cannot be walked on. A way to stairs ends by taking them.
std::optional<Route> wayTo(const Tower& tower, const State& state, int place);

/// Picks up every item that can be reached, the nearest first.
Route sweep(const Tower& tower, State state);

/// The move that removes the door, monster or wall next to the hero.
Move strikeAt(const Tower& tower, const State& state, int place);

} // namespace puzzlebox::tower
