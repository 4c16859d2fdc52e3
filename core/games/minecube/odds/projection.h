#pragma once

#include "core/games/minecube/odds/table.h"

#include <array>
#include <vector>

namespace puzzlebox::minecube::counting {

/// A linear map from a table's rows to a few words.
class Projection {
public:
    /// Words are worked out this many at a time, so apply() may write a few more than it needs.
    static constexpr int stride = 4;

    /// `factors` has, column after column, as many words as `base`.
    Projection(const Component& component, const Table& table, const std::vector<Word>& factors,
               const std::vector<Word>& base);

    /// The nodes that a row takes.
    int cost() const { return static_cast<int>(base_.size() * firstMultiples_.size()); }

    void apply(int row, Word* out) const;

private:
    using Chunk = std::array<Word, stride>;

    const Table& table_;
    std::vector<Chunk> base_;
    /// By chunk, column and number of mines: looking a product up is quicker than multiplying.
    std::vector<Chunk> multiples_;
    /// Where each column starts among the multiples of one chunk.
    std::vector<int> firstMultiples_;
    int multiplesInChunk_ = 0;
};

} // namespace puzzlebox::minecube::counting
