#pragma once

#include "core/games/tower/coach/loss.h"
#include "core/games/tower/search/annealer.h"

/// Exact answers about a tower that is small enough to be searched between two key presses.
namespace puzzlebox::tower {

/// With the boss.
inline constexpr int mostJudgedGates = 12;

/// Whether it has few enough doors and monsters, and no tools. The functions below need that.
bool canBeJudged(const Tower& tower);

/// The best of all plans. It has no HP if nothing wins.
Plan bestPlanFrom(const Tower& tower, const State& state);

/// The position after all that is free has been done.
State afterChores(const Tower& tower, const State& state);

/// A door or a fight that can be had next.
struct Opening {
    int place = 0;
    /// The position that it leads to.
    State next;
};

/// For a position without chores.
std::vector<Opening> openingsAt(const Tower& tower, const State& state);

/// A decision after which less HP can be kept than before it.
struct Slip {
    int place = 0;
    /// The most that can be kept before it, and after it: 0 if the tower is lost.
    Points hpBefore = 0;
    Points hpAfter = 0;
    Loss loss;
};

/// Empty unless `next`, which is one decision and any walking from `before`, is worse.
std::optional<Slip> slipBetween(const Tower& tower, const State& before, int place,
                                const State& next);

} // namespace puzzlebox::tower
