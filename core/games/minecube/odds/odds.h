#pragma once

#include "core/base/budget.h"
#include "core/base/result.h"
#include "core/games/minecube/field/knowledge.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::minecube {

struct Odds {
    /// For each cell. It is exactly 1 for a proven mine, exactly 0 for a proven safe cell or a
    /// rock, and strictly between them otherwise.
    std::vector<double> mineChance;
    /// For each cell: what was known, and what follows from it. Never a guess, even in an estimate.
    std::vector<Known> proven;
    /// Proven if the chances are exact and every certain cell was found; otherwise Approximate.
    Certainty certainty = Certainty::Proven;
};

/// About two seconds of work on a desktop processor.
inline constexpr std::uint64_t defaultOddsBudget = 1'000'000'000;

/// The chance of a mine in each cell, when every layout that fits the numbers, the known mines and
/// the mine total is equally likely. Fails, naming the cause, if no layout fits.
///
/// The result is an estimate if the budget ends first, or if counting would need more than 300 MB.
Result<Odds> computeOdds(const Knowledge& knowledge, Budget& budget);

} // namespace puzzlebox::minecube
