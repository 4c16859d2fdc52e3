#include "core/games/minecube/odds/estimate.h"

namespace puzzlebox::minecube::counting {

Estimate estimate(const std::vector<const Component*>& components, const Ways&, int,
                  const Budget&) {
    Estimate result;
    int cells = 0;
    for (const Component* component : components) {
        for (const Box& box : component->boxes) {
            double density = 0;
            for (const int index : box.sums) {
                density += 1.0 * component->sums[index].mines / component->sums[index].cells;
            }
            result.mineChance.push_back(density / box.sums.size());
            cells += box.size();
        }
    }
    result.ways = waysAmong(cells);
    return result;
}

} // namespace puzzlebox::minecube::counting
