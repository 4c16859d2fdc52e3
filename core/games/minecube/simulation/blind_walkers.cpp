#include "core/games/minecube/simulation/blind_walkers.h"

#include <algorithm>
#include <limits>
#include <map>
#include <queue>
#include <set>

namespace puzzlebox::minecube::simulation {
namespace {

class BlindWalks {
public:
    BlindWalks(const Map& map, BlindWalker walker) : map_(map), tolls_(map.grid.cellCount(), 1) {
        constexpr std::array tollByBorders{9, 3, 1, 1};
        for (Cell cell = 0; walker == BlindWalker::ByEdges && cell < map.grid.cellCount(); ++cell) {
            const Coord at = map.grid.coord(cell);
            tolls_[cell] = tollByBorders[std::ranges::count_if(axes, [&](Axis axis) {
                return at[axis] == 0 || at[axis] == map.grid.size[axis] - 1;
            })];
        }
    }

    bool wins(int lives, Rng& rng) {
        std::set<Cell> hit;
        for (Cell at = map_.start; at != map_.exit;) {
            const std::vector<int>& costs = costsAvoiding(hit);
            if (std::ssize(hit) == lives || costs[at] == unreached) {
                return false;
            }
            Neighbours best;
            for (const Cell next : map_.grid.beside(at)) {
                if (costs[next] == costs[at] - tolls_[next]) {
                    best.add(next);
                }
            }
            if (const Cell next = rng.pick(best); map_.isMine(next)) {
                hit.insert(next);
            } else {
                at = next;
            }
        }
        return true;
    }

private:
    static constexpr int unreached = std::numeric_limits<int>::max();

    /// For each cell, what the cheapest way on to the exit costs.
    const std::vector<int>& costsAvoiding(const std::set<Cell>& hit) {
        const auto [entry, isNew] = costs_.try_emplace(hit, tolls_.size(), unreached);
        std::vector<int>& costs = entry->second;
        using Visit = std::pair<int, Cell>;
        std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
        if (isNew) {
            queue.emplace(costs[map_.exit] = 0, map_.exit);
        }
        while (!queue.empty()) {
            const Cell cell = queue.top().second;
            queue.pop();
            const int cost = costs[cell] + tolls_[cell];
            for (const Cell from : map_.grid.beside(cell)) {
                if (cost < costs[from] && map_.terrain[from] != Terrain::Rock &&
                    !hit.contains(from)) {
                    queue.emplace(costs[from] = cost, from);
                }
            }
        }
        return costs;
    }

    const Map& map_;
    /// What it costs to enter each cell.
    std::vector<int> tolls_;
    std::map<std::set<Cell>, std::vector<int>> costs_;
};

} // namespace

int blindWins(const Map& map, int lives, BlindWalker walker, int runs, Rng& rng) {
    BlindWalks walks(map, walker);
    int wins = 0;
    for (int run = 0; run < runs; ++run) {
        wins += walks.wins(lives, rng) ? 1 : 0;
    }
    return wins;
}

} // namespace puzzlebox::minecube::simulation
