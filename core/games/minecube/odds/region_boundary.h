#pragma once

#include "core/games/minecube/odds/combination.h"
#include "core/games/minecube/odds/table.h"

#include <array>
#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

/// A condition that every layout meets: `constant`, plus each factor times the mines that the two
/// regions give to a sum of the seam, is not negative. The value always fits a signed byte.
struct Bound {
    std::vector<int> factors;
    int constant = 0;
};

/// Likewise, but the products come to `constant`, modulo 2^64. It folds many equations into one,
/// so that a row's partners can be looked up instead of searched for.
struct Key {
    std::vector<std::uint64_t> factors;
    std::uint64_t constant = 0;
};

/// Some pairs of rows from a join.
struct Sample {
    static constexpr int capacity = 128;
    /// One for each pair. Those beyond `size` repeat the first.
    using Values = std::array<std::int16_t, capacity>;

    int size = 0;
    /// For each sum of the seam, what the two rows give to it.
    std::vector<Values> mines;

    void add(const std::vector<int>& pair);
};

/// Where two regions meet each other and the rest: the sums that are open in either. It says what
/// a pair of their rows must meet to have any hope of being completed outside.
class RegionBoundary {
public:
    struct Entry {
        int sum = 0;
        /// Its cells in the two regions.
        int inside = 0;
        /// Its column in each table, or -1.
        int firstColumn = -1;
        int secondColumn = -1;
    };

    RegionBoundary(const Component& component, const Table& first, const Table& second);

    const std::vector<Entry>& entries() const { return entries_; }
    Key key() const;

    /// These ensure that each single sum is met, or still can be, and so make the join exact.
    std::vector<Bound> essentialBounds() const;

    /// Whether the join is large enough to repay a search for further bounds.
    bool deservesStudy() const { return !equations_.rows.empty(); }
    std::uint64_t costOfStudy() const;

    /// Bounds on combinations of sums, which only drop dead ends early. Of the many there are,
    /// these are the few that reject the most of a sample.
    std::vector<Bound> usefulBounds(const Sample& sample) const;

private:
    const Component& component_;
    std::vector<Entry> entries_;
    /// Over the boxes outside both regions: first the entries' sums, then others near them.
    Equations equations_;
};

} // namespace puzzlebox::minecube::counting
