#include "core/games/minecube/aids/reckoning.h"

#include <algorithm>

namespace puzzlebox::minecube {

std::optional<Reckoning> reckon(const Sight& sight, Cell cell, Scope scope) {
    const std::optional<Clue> clue = sight.clue(cell);
    if (!clue || (scope == Scope::Beside && !clue->beside)) {
        return std::nullopt;
    }
    const int value = scope == Scope::Beside ? *clue->beside : clue->around;
    Reckoning reckoning{.value = value, .needed = value};
    for (const Cell other : sight.grid().around(cell)) {
        if (scope == Scope::Beside && sight.grid().manhattan(cell, other) > 1) {
            continue;
        }
        const Look look = sight.look(other);
        if (look == Look::Flag || look == Look::Exploded) {
            --reckoning.needed;
        } else if (sight.isUnexplored(other)) {
            (look == Look::Safe ? reckoning.markedSafe : reckoning.unknown).push_back(other);
        }
    }
    return reckoning;
}

Overlap overlapOf(const Reckoning& a, const Reckoning& b) {
    Overlap overlap;
    std::ranges::set_difference(a.unknown, b.unknown, std::back_inserter(overlap.onlyA));
    std::ranges::set_intersection(a.unknown, b.unknown, std::back_inserter(overlap.shared));
    std::ranges::set_difference(b.unknown, a.unknown, std::back_inserter(overlap.onlyB));
    const auto count = [](const std::vector<Cell>& cells) {
        return static_cast<int>(cells.size());
    };
    overlap.fewestShared =
        std::max({0, a.needed - count(overlap.onlyA), b.needed - count(overlap.onlyB)});
    overlap.mostShared = std::min({count(overlap.shared), a.needed, b.needed});
    return overlap;
}

} // namespace puzzlebox::minecube
