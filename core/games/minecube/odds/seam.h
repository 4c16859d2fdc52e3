#pragma once

#include "core/games/minecube/odds/component.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

/// A condition that every layout meets: `constant`, plus each factor times the mines that the two
/// regions give to its sum, is not negative. The value always fits a signed byte.
struct Bound {
    struct Term {
        /// An index into the seam's sums.
        int position = 0;
        int factor = 0;
    };
    std::vector<Term> terms;
    int constant = 0;
};

/// One of the sums that is open in either of two regions about to be joined.
struct SeamSum {
    int sum = 0;
    /// Its cells in the two regions.
    int inside = 0;
    bool inFirst = false;
    bool inSecond = false;
};

/// What a pair of rows must meet to have any hope of being completed outside the two regions.
struct Conditions {
    /// Weighted by `keyFactors`, modulo 2^64, the mines given to the sums come to `key`. This
    /// folds many equations into one, so that partners can be looked up instead of searched for.
    std::vector<std::uint64_t> keyFactors;
    std::uint64_t key = 0;
    /// These alone ensure that each single sum is met, or still can be.
    std::vector<Bound> bounds;
};

/// `joined` says which boxes lie in the two regions. The more pairs of rows there are, the more
/// effort goes into conditions that combine several sums.
Conditions conditionsAt(const Component& component, const std::vector<SeamSum>& seam,
                        const std::vector<bool>& joined, std::uint64_t pairs);

} // namespace puzzlebox::minecube::counting
