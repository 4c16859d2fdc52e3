#pragma once

#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace puzzlebox {

/// SplitMix64. The standard distributions and std::shuffle differ between libraries, and a seed
/// must give the same puzzle everywhere.
class Rng {
public:
    explicit constexpr Rng(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next();

    /// Uniform in [0, bound), without modulo bias.
    int below(int bound);

    /// Uniform in [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }

    bool chance(int percent) { return below(100) < percent; }

    template <class Range>
    auto pick(const Range& items) {
        return items[below(static_cast<int>(std::size(items)))];
    }

    template <class Range>
    void shuffle(Range& items) {
        for (int last = static_cast<int>(std::size(items)) - 1; last > 0; --last) {
            const int other = below(last + 1);
            std::swap(items[last], items[other]);
        }
    }

    bool operator==(const Rng&) const = default;

private:
    std::uint64_t state_;
};

/// FNV-1a: stable across platforms, unlike std::hash and qHash.
std::uint64_t stableHash(std::string_view bytes);

} // namespace puzzlebox
