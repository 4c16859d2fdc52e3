#pragma once

#include "core/games/tower/world/state.h"

namespace puzzlebox::tower {

struct Loss {
    enum class Cause {
        ItemsLeft,
        BossTooEarly,
        NeedlessFight,
        CriticalMissed,
        DefenceMissed,
        HpNeededFirst,
        /// A key or a tool.
        Spent
    };

    Cause cause = Cause::Spent;
    Message why;
    /// The step for which what was spent was needed.
    std::optional<int> rival;
};

/// Why a step from `before` did worse than the route `better` from `fork`, in the genre's terms.
/// `sequel` holds the best steps that were found after it.
Loss whyCostly(const Tower& tower, const State& before, int step, const State& fork,
               std::span<const Move> better, std::span<const int> sequel);

} // namespace puzzlebox::tower
