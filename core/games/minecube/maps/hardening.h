#pragma once

#include "core/base/budget.h"
#include "core/base/rng.h"
#include "core/games/minecube/maps/map_spec.h"
#include "core/games/minecube/maps/rehearsal.h"

#include <functional>

namespace puzzlebox::minecube {

/// Moves a map's mines, one at a time, into the way of walkers who read no number.
class Hardening {
public:
    /// Whether a changed map is still wanted. It charges its own work.
    using Check = std::function<bool(const Map&)>;

    Hardening(Map map, Ambush ambush, Rng& rng, Budget& budget);

    const Map& map() const { return map_; }
    /// How many of its walkers win. One that detours counts for several.
    int weightedWins() const;

    /// Tries one move, and keeps it if it passes the check and does not help the walkers. Returns
    /// whether it hindered them.
    bool tryMove(const Check& check);

private:
    struct Walker {
        WalkStyle style;
        int weight = 0;
        /// Every run starts from the same state, so that two maps are compared on equal luck.
        Rng luck;
        BlindRun run;
    };

    bool mayTakeMine(Cell cell) const;
    bool isNearExit(Cell cell) const;
    std::optional<Cell> busyCell();
    Cell idleMine(Cell to);

    Map map_;
    int mostNearExit_;
    Rng& rng_;
    Budget& budget_;
    Rehearsal rehearsal_;
    std::vector<Walker> walkers_;
    std::vector<Cell> mines_;
};

} // namespace puzzlebox::minecube
