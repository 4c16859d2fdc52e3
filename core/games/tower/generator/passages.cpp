#include "core/games/tower/generator/stages.h"

#include <map>

namespace puzzlebox::tower {
namespace {

constexpr int loops = 2;
/// The fewest passages between the stairs.
constexpr int shortestCrossing = 3;
constexpr int smallRoom = 4;

/// Whether a room stays in one piece without one of its cells.
bool staysWhole(const FloorPlan& floor, int without) {
    const int room = floor.roomAt[without];
    std::vector<int> left = floor.rooms[room].cells;
    std::erase(left, without);
    std::vector<int> open(left.begin(), left.begin() + (left.empty() ? 0 : 1));
    while (!open.empty()) {
        const int cell = open.back();
        open.pop_back();
        if (std::erase(left, cell) > 0) {
            std::ranges::copy(floor.cellsBeside(cell, room), std::back_inserter(open));
        }
    }
    return left.empty();
}

class Joiner {
public:
    Joiner(FloorPlan& floor, Rng& rng)
        : floor_(floor),
          rng_(rng),
          source_(floor.roomAt[floor.down]),
          terminal_(floor.roomAt[floor.up]) {
        for (int cell = side; cell < cellCount - side; ++cell) {
            for (const int step : {1, side}) {
                const int one = floor.roomAt[cell - step];
                const int other = floor.roomAt[cell + step];
                if (floor.roomAt[cell] < 0 && one >= 0 && other >= 0 &&
                    !floor.isStairs(cell - step) && !floor.isStairs(cell + step)) {
                    sharedWalls_[{one, other}].push_back(cell);
                    sharedWalls_[{other, one}].push_back(cell);
                }
            }
        }
    }

    bool join() {
        const int sealed = chooseSealed();
        for (int left = static_cast<int>(floor_.rooms.size()) - (sealed < 0 ? 1 : 2); left > 0;
             --left) {
            if (!growTree(sealed)) {
                return false;
            }
        }
        const int branches = static_cast<int>(floor_.passages.size());
        for (int loop = 0; loop < loops; ++loop) {
            addLoop();
        }
        for (int index = 0; index < branches; ++index) {
            if (rng_.chance(30)) {
                recess(floor_.passages[index]);
            }
        }
        return floor_.distancesFrom(source_)[terminal_] >= shortestCrossing;
    }

private:
    bool isSmall(int room) const { return floor_.rooms[room].size() <= smallRoom; }

    int chooseSealed() {
        const int room = rng_.below(static_cast<int>(floor_.rooms.size()));
        return isSmall(room) && room != source_ && room != terminal_ ? room : -1;
    }

    /// Halls and corridors are preferred as the way on, which leaves small rooms as dead ends.
    bool growTree(int sealed) {
        const std::vector<int> depths = floor_.distancesFrom(source_);
        std::optional<std::pair<int, int>> best;
        int bestWeight = 0;
        for (const auto& [rooms, wall] : sharedWalls_) {
            const auto [from, to] = rooms;
            if (depths[from] >= 0 && depths[to] < 0 && to != sealed) {
                const int weight = rng_.below(100) + (isSmall(from) ? 0 : 120) +
                                   (from == terminal_ || to == terminal_ ? 0 : 50) +
                                   (isSmall(to) ? 0 : 30);
                if (!best || weight > bestWeight) {
                    best = rooms;
                    bestWeight = weight;
                }
            }
        }
        if (best) {
            open(*best);
        }
        return best.has_value();
    }

    void addLoop() {
        std::vector<std::pair<int, int>> pairs;
        for (const auto& [rooms, wall] : sharedWalls_) {
            if (!isSmall(rooms.first) && !isSmall(rooms.second) &&
                floor_.distancesFrom(rooms.first)[rooms.second] >= 2) {
                pairs.push_back(rooms);
            }
        }
        if (!pairs.empty()) {
            open(rng_.pick(pairs));
        }
    }

    /// In the middle of the wall or at one end, where a builder would.
    void open(std::pair<int, int> rooms) {
        const std::vector<int>& wall = sharedWalls_[rooms];
        const bool central = wall.size() % 2 == 1 && rng_.chance(75);
        const int cell =
            central ? wall[wall.size() / 2] : rng_.pick(std::array{wall.front(), wall.back()});
        for (const int room : {rooms.first, rooms.second}) {
            floor_.rooms[room].passages.push_back(static_cast<int>(floor_.passages.size()));
        }
        floor_.passages.push_back({cell, {rooms.first, rooms.second}});
    }

    void recess(Passage& passage) {
        const auto [outer, inner] = passage.rooms;
        const int cell = floor_.cellsBeside(passage.cell, inner).front();
        const auto isTooClose = [&](const Passage& other) {
            return &other != &passage && std::min(stepsBetween(other.cell, cell),
                                                  stepsBetween(other.cell, passage.cell)) <= 2;
        };
        if (floor_.rooms[inner].size() < 6 || inner == terminal_ ||
            floor_.cellsBeside(cell, inner).size() < 3 || !staysWhole(floor_, cell) ||
            std::ranges::any_of(floor_.passages, isTooClose)) {
            return;
        }
        floor_.roomAt[passage.cell] = outer;
        floor_.rooms[outer].cells.push_back(passage.cell);
        floor_.roomAt[cell] = -1;
        std::erase(floor_.rooms[inner].cells, cell);
        passage.cell = cell;
        passage.recessed = true;
    }

    FloorPlan& floor_;
    Rng& rng_;
    int source_;
    int terminal_;
    /// For each two neighbours, both ways round, the cells at which they could be joined.
    std::map<std::pair<int, int>, std::vector<int>> sharedWalls_;
};

} // namespace

bool connectRooms(FloorPlan& floor, Rng& rng) {
    // Stairs in the middle of a corridor could not be walked past.
    return staysWhole(floor, floor.down) && staysWhole(floor, floor.up) &&
           Joiner(floor, rng).join();
}

} // namespace puzzlebox::tower
