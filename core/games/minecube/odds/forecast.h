#pragma once

#include "core/games/minecube/odds/component.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

/// Predicts the rows in the tables of regions, without building the tables. Regions are numbered
/// as in a JoinTree.
///
/// A table carries all that its region's layout says about the layout outside, so its size follows
/// their mutual information. Were the mines in each cell Gaussian, that would be a ratio of three
/// determinants. Unlike a product over the open sums, this sees that overlapping sums move
/// together.
class Forecast {
public:
    explicit Forecast(const Component& component);

    /// Makes `whole` the union of two regions.
    void unite(int whole, int first, int second);

    /// Of the union of two regions.
    double rows(int first, int second);

    /// The nodes of work done since the last call.
    std::uint64_t takeWork();

private:
    /// For one sum: a bit for each mine that each of its boxes can hold.
    using CellMask = std::uint32_t;

    struct Region {
        /// The sum of a random word for each box.
        std::uint64_t signature = 0;
        /// A bit for each open sum.
        std::vector<std::uint64_t> open;
    };

    struct Remembered {
        std::uint64_t signature = 0;
        double rows = 0;
    };

    double computeRows(int first, int second);

    int sumCount_;
    std::vector<Region> regions_;
    /// By region and sum: the sum's cells in the region.
    std::vector<CellMask> inside_;
    /// By two sums: the first one's cells that are also in the second.
    std::vector<CellMask> shared_;
    std::vector<Remembered> remembered_;
    std::uint64_t work_ = 0;
};

} // namespace puzzlebox::minecube::counting
