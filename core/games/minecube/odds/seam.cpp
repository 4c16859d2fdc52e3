#include "core/games/minecube/odds/seam.h"

#include "core/base/rng.h"

#include <algorithm>

namespace puzzlebox::minecube::counting {

Conditions conditionsAt(const Component& component, const std::vector<SeamSum>& seam,
                        const std::vector<bool>& joined, std::uint64_t pairs) {
    Conditions conditions;
    Rng rng(0);
    for (int position = 0; position < seam.size(); ++position) {
        const Sum& sum = component.sums[seam[position].sum];
        const int outside = sum.cells - seam[position].inside;
        conditions.keyFactors.push_back(outside == 0 ? rng.next() : 0);
        conditions.key += conditions.keyFactors.back() * sum.mines;
        if (seam[position].inFirst && seam[position].inSecond) {
            conditions.bounds.push_back({{{position, -1}}, sum.mines});
            conditions.bounds.push_back({{{position, 1}}, outside - sum.mines});
        }
    }
    for (int a = 0; pairs > 200 && a < seam.size(); ++a) {
        for (int b = 0; b < seam.size(); ++b) {
            if (a == b || !(seam[a].inFirst || seam[b].inFirst) ||
                !(seam[a].inSecond || seam[b].inSecond)) {
                continue;
            }
            const Sum& first = component.sums[seam[a].sum];
            const Sum& second = component.sums[seam[b].sum];
            int own = 0;
            for (const int box : first.boxes) {
                if (!joined[box] &&
                    !std::ranges::binary_search(component.boxes[box].sums, seam[b].sum)) {
                    own += component.boxes[box].size();
                }
            }
            if (own < first.mines && own < first.cells - seam[a].inside) {
                conditions.bounds.push_back({{{a, 1}, {b, -1}}, own - first.mines + second.mines});
            }
        }
    }
    return conditions;
}

} // namespace puzzlebox::minecube::counting
