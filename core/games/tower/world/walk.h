#pragma once

#include "core/games/tower/world/state.h"

/// Ways that cost nothing: they never fight, open a door or use a tool. Each stays on the hero's
/// floor if it can, and otherwise takes stairs and the teleporter.
namespace puzzlebox::tower {

/// Onto a place, or next to it if it cannot be walked on. A way to stairs ends by taking them.
std::optional<Route> wayTo(const Tower& tower, const State& state, int place);

/// To stand on a place, even on stairs.
std::optional<Route> wayOnto(const Tower& tower, const State& state, int place);

/// By place: where the hero can get to.
std::vector<bool> placesInReach(const Tower& tower, const State& state);

/// Whether the hero, after a flight, could not come back if he used the teleporter.
bool isStranded(const Tower& tower, const State& state);

/// Whether a step is a fight that would cost no HP, and not the boss's.
bool isFreeFight(const Tower& tower, const State& state, int step);

/// What is done without being asked for.
struct Chores {
    bool items = true;
    /// Those that cost no HP, but never the boss.
    bool monsters = true;
};

/// Does the chores on every floor within reach, the nearest first, and climbs stairs to new floors.
/// No result is lost by them: they spend nothing, and a stranded hero stays where he is. If items
/// are not wanted, they are walked round.
Route choresFrom(const Tower& tower, State state, Chores chores = {});

/// The chores, without monsters.
inline Route sweep(const Tower& tower, const State& state) {
    return choresFrom(tower, state, {.monsters = false});
}

/// The move that removes the door, monster or wall next to the hero.
Move strikeAt(const Tower& tower, const State& state, int place);

} // namespace puzzlebox::tower
