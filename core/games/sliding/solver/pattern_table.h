#pragma once

#include "core/games/sliding/solver/pattern_space.h"

#include <functional>
#include <memory>

namespace puzzlebox::sliding {

/// A pattern database: how many moves of some chosen tiles it takes to bring them home.
///
/// A step changes that distance by exactly one, and d − 1 and d + 1 differ in their second bit.
/// So that bit is all that is stored, and a search carries the distance along.
class PatternTable {
public:
    /// An empty table, to be built or loaded. `tiles` must be in ascending order.
    PatternTable(std::shared_ptr<const PatternSpace> space, const Board& goal,
                 std::vector<Tile> tiles);

    /// `proceed` is told the share that is done, and stops the building by returning false.
    bool build(const std::function<bool(float)>& proceed);

    const PatternSpace& space() const { return *space_; }
    const std::vector<Tile>& tiles() const { return tiles_; }
    std::span<std::uint64_t> words() { return words_; }
    std::span<const std::uint64_t> words() const { return words_; }

    /// +1 or −1: how a step that leads to `entry` changes a known distance.
    int change(int distance, std::size_t entry) const {
        return 1 - (((distance + 1) ^ storedBit(entry) << 1) & 2);
    }

    /// Walks downhill to the goal, and so is far slower than `change`.
    int distance(const Board& board) const;

private:
    int storedBit(std::size_t entry) const {
        return static_cast<int>(words_[entry / 64] >> entry % 64 & 1U);
    }

    std::shared_ptr<const PatternSpace> space_;
    std::vector<Tile> tiles_;
    Board goal_;
    std::vector<std::uint64_t> words_;
};

} // namespace puzzlebox::sliding
