#pragma once

#include "core/coaching/coach.h"

namespace puzzlebox {

/// Where the time of a phase goes, in milliseconds a solve.
struct PhaseCost {
    std::string key;
    double needed = 0;
    double extra = 0;
    double pauses = 0;

    double lost() const { return extra + pauses; }
    double total() const { return needed + lost(); }
};

/// Extra moves are priced at the pace of the phase.
PhaseCost costOf(const Digest::Phase& phase);
/// The one that lost most time. There must be one.
const Split& costliestOf(std::span<const Split> splits);
/// The means over the solves of the method that was used most, in the order of its phases.
std::vector<PhaseCost> meanCosts(std::span<const Digest* const> solves);
/// Null where the solve has no such phase.
const Digest::Phase* phaseOf(const Digest* solve, std::string_view key);

} // namespace puzzlebox
