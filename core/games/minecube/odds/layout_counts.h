#pragma once

#include "core/games/minecube/odds/join.h"
#include "core/games/minecube/odds/join_tree.h"
#include "core/games/minecube/odds/ways.h"

#include <expected>
#include <optional>
#include <vector>

namespace puzzlebox::minecube::counting {

/// Every layout of one component, folded into the links between the tables of a join tree.
class LayoutCounts {
public:
    /// Why the counting stopped.
    struct Stop {
        /// A number that takes part in a contradiction. Without one, a limit was reached.
        std::optional<Cell> conflict;
    };

    static std::expected<LayoutCounts, Stop> take(const Component& component, const JoinTree& tree,
                                                  CountingLimits& limits);

    Ways ways() const;

    /// Given the ways to complete the map for each number of mines in this component, returns for
    /// each box the layouts of the whole map with each number of mines in that box. take() has paid
    /// for this, so it is empty only if the budget is cancelled.
    std::optional<std::vector<Ways>> layoutsByBox(const Ways& completions,
                                                  const Budget& budget) const;

private:
    /// Where a row's counts are kept: one for each number of mines from `fewest`.
    struct Run {
        int start = 0;
        std::int16_t fewest = 0;
        std::int16_t length = 0;
    };

    struct Region {
        int first = 0;
        int second = 0;
        Links links;
        int rowCount = 0;
        std::vector<Run> runs;
        std::vector<double> counts;
    };

    std::optional<Stop> link(const Component& component, const JoinTree& tree,
                             CountingLimits& limits);
    bool dropDeadEnds(CountingLimits& limits);
    bool layOutRuns(Region& region, CountingLimits& limits);
    bool count(Region& region, CountingLimits& limits);
    /// The most that layoutsByBox holds at one time.
    std::int64_t bytesForLayouts() const;

    int boxCount_ = 0;
    /// In the join tree's order, so the whole component is last.
    std::vector<Region> regions_;
};

} // namespace puzzlebox::minecube::counting
