#pragma once

#include "core/games/minecube/odds/component.h"

#include <cstdint>
#include <vector>

namespace puzzlebox::minecube::counting {

/// Sums added to and subtracted from each other. Where neighbouring sums overlap, most of their
/// cells cancel, and an equation over few cells says far more than one over many.
struct Combination {
    /// For each of the sums being combined.
    std::vector<int> sumFactors;
    /// For each of the boxes that are still undecided.
    std::vector<int> boxFactors;
    int mines = 0;

    void add(const Combination& other, int times);
};

/// Some sums, seen over the boxes that are still undecided.
struct Equations {
    /// One for each sum.
    std::vector<Combination> rows;
    /// For each undecided box: its index in the component, and the most mines that it can hold.
    std::vector<int> boxes;
    std::vector<int> capacities;
};

Equations equationsOf(const Component& component, const std::vector<int>& sums,
                      const std::vector<bool>& decidedBoxes);

/// Factors, modulo 2^64, of a random combination in which every undecided box cancels.
std::vector<std::uint64_t> cancellingFactors(const Equations& equations);

/// Combinations over few boxes, each made of one or two rows of a pool.
struct ShortCombinations {
    /// The first row plus `times` the second, whose boxes come to between `least` and `most`.
    struct Pair {
        int first = 0;
        int second = 0;
        int times = 0;
        int least = 0;
        int most = 0;
    };

    std::vector<Combination> pool;
    std::vector<Pair> pairs;

    int mines(const Pair& pair) const {
        return pool[pair.first].mines + pair.times * pool[pair.second].mines;
    }
    Combination combination(const Pair& pair) const;
};

ShortCombinations shortCombinations(const Equations& equations);

/// The boxes that are decided because a short combination of the component's sums is at an end of
/// its range.
std::vector<Verdict> verdictsOfCombinations(const Component& component);

} // namespace puzzlebox::minecube::counting
