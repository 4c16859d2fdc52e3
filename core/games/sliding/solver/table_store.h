#pragma once

#include "core/base/budget.h"
#include "core/games/sliding/solver/pattern_table.h"
#include "core/games/sliding/solver/phase_table.h"

#include <QString>

#include <map>
#include <mutex>
#include <tuple>

namespace puzzlebox::sliding {

/// Whether boards of this size have pattern tables, and so shortest solutions: 4×4, and all of up
/// to 12 cells.
bool hasTables(const Board& board);

/// Holds the tables of each size from their first use on. Any number of threads may share it.
class TableStore {
public:
    static constexpr int mostCellsOfSmallBoard = 12;

    /// Loads or builds the tables if need be; empty only if `budget` is cancelled meanwhile. This
    /// spends no nodes, so that no result depends on what was cached. The small boards' tables are
    /// quick to build and never stored; nor are any if `cacheFolder` is empty.
    std::span<const PatternTable> tablesFor(const Board& board, const QString& cacheFolder,
                                            Budget& budget);

    /// Built on first need, within a fraction of a second. Null unless `PhaseTable::exists`.
    const PhaseTable* tableFor(const Phase& phase, const Board& board);

private:
    struct Shelf {
        /// Held while the tables are being made. They never change afterwards.
        std::timed_mutex filling;
        std::atomic<float> progress = 0;
        std::vector<PatternTable> tables;
    };

    Shelf& shelfFor(const Board& board);

    std::mutex shelvesMutex_;
    std::map<std::pair<int, int>, Shelf> shelves_;

    std::mutex phasesMutex_;
    /// By the kind of phase, and the width and height of its area.
    std::map<std::tuple<Phase::Kind, int, int>, PhaseTable> phases_;
};

} // namespace puzzlebox::sliding
