#pragma once

#include "core/games/sliding/solver/table_store.h"

#include <optional>

namespace puzzlebox::sliding {

struct Answer {
    std::vector<Slide> slides;
    /// Whether it is proven that no solution is shorter.
    bool optimal = false;
    std::uint64_t nodes = 0;
};

/// Solves boards of any size: in the fewest moves where `hasTables`, and otherwise in few, within a
/// fixed number of nodes. It is cheap to make, and any number of threads may use one at once.
class Solver {
public:
    Solver(TableStore& store, QString cacheFolder)
        : store_(store), cacheFolder_(std::move(cacheFolder)) {}

    /// The tables that solving `board` will use; empty only if `budget` is cancelled.
    std::span<const PatternTable> prepare(const Board& board, Budget& budget) const;

    /// The board must be solvable. Empty only if `budget` is cancelled: if it merely runs out, the
    /// rest is solved tile by tile.
    std::optional<Answer> solve(const Board& board, Budget& budget) const;

    /// A way to the end of a phase. It is `optimal` if none is shorter that leaves the earlier
    /// phases in place. Empty only if `budget` is cancelled.
    std::optional<Answer> finish(const Phase& phase, const Board& board, Budget& budget) const;
    /// Null for a phase that is too large to have one.
    const PhaseTable* tableFor(const Phase& phase, const Board& board) const {
        return store_.tableFor(phase, board);
    }

private:
    TableStore& store_;
    QString cacheFolder_;
};

} // namespace puzzlebox::sliding
