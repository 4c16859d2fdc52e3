#pragma once

#include "core/games/tower/search/annealer.h"

namespace puzzlebox::tower {

/// How long a search is: it grows with the square of the doors and monsters, up to a limit.
struct Effort {
    /// Orders tried for each pair of gates.
    int perPair = 0;
    /// In gates opened, of which a core manages some 30 million a second.
    std::int64_t limit = 0;
    /// How far a long search moves the budget's progress; 0 leaves that alone.
    float progress = 0;

    std::int64_t trialsFor(const GateGraph& graph) const;
};

/// The best plan from a position that is found with `effort`, or else its nearest miss.
Plan findPlan(const Tower& tower, const State& state, Help help,
              std::span<const std::vector<int>> drafts, Effort effort, Budget& budget);

/// The moves that make steps in order, picking up all that is free before each. Gates that are gone
/// already are passed over. Empty if the rules refuse any of it.
std::optional<Route> routeThrough(const Tower& tower, State state, std::span<const int> steps);

/// Gives the tower a par that wins, without green keys and tools if one is found. The old par is
/// where the search starts.
Result<> renewPar(Tower& tower, Effort effort, Budget& budget);

} // namespace puzzlebox::tower
