#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

/// Cells from `low` to `high` inclusive, on the axes x and y.
struct Box {
    std::array<int, 2> low;
    std::array<int, 2> high;

    int length(int axis) const { return high[axis] - low[axis] + 1; }
    int area() const { return length(0) * length(1); }
    bool contains(int cell) const {
        return columnOf(cell) >= low[0] && columnOf(cell) <= high[0] && rowOf(cell) >= low[1] &&
               rowOf(cell) <= high[1];
    }
    /// The part from `from` to `to` on an axis.
    Box slice(int axis, int from, int to) const {
        Box part = *this;
        part.low[axis] = from;
        part.high[axis] = to;
        return part;
    }
    Box mirrored(int axis) const {
        return slice(axis, side - 1 - high[axis], side - 1 - low[axis]);
    }
};

class Divider {
public:
    Divider(const FloorPlan& floor, int count, Rng& rng)
        : floor_(floor), meanArea_(121 / count), rng_(rng) {}

    std::vector<Box> divideFloor() {
        constexpr Box whole{{1, 1}, {side - 2, side - 2}};
        const int axis = rng_.below(2);
        // Two mirrored wings, with a corridor or a hall between them.
        const int wall = rng_.chance(50) ? 4 : 5;
        if (rng_.chance(45) && isClear(whole, axis, wall) &&
            isClear(whole, axis, side - 1 - wall)) {
            divide(whole.slice(axis, wall + 1, side - 2 - wall));
            mirror_ = axis;
            divide(whole.slice(axis, 1, wall - 1));
        } else {
            divide(whole);
        }
        return boxes_;
    }

private:
    /// Whether a wall across a box would leave the stairs alone.
    bool isClear(const Box& box, int axis, int at) const {
        const Box wall = box.slice(axis, at, at);
        const Box twin = mirror_ ? wall.mirrored(*mirror_) : wall;
        return std::ranges::none_of(std::array{floor_.down, floor_.up}, [&](int stairs) {
            return wall.contains(stairs) || twin.contains(stairs);
        });
    }

    /// Each wall that could divide a box, listed as often as it should be likely.
    std::vector<std::pair<int, int>> wallsFor(const Box& box) const {
        std::vector<std::pair<int, int>> walls;
        for (const int axis : {0, 1}) {
            const int breadth = box.length(1 - axis);
            for (int at = box.low[axis] + 1; at < box.high[axis]; ++at) {
                const int thinner = std::min(at - box.low[axis], box.high[axis] - at);
                if (thinner * breadth >= 3 && isClear(box, axis, at)) {
                    const int weight =
                        (thinner == 1 ? 1 : 3) * (box.length(axis) >= breadth ? 4 : 1);
                    walls.insert(walls.end(), weight, {axis, at});
                }
            }
        }
        return walls;
    }

    void divide(const Box& box) {
        const bool corridor = box.length(0) == 1 || box.length(1) == 1;
        const int largest = meanArea_ * rng_.between(corridor ? 80 : 55, 150) / 100;
        const std::vector<std::pair<int, int>> walls = wallsFor(box);
        if (box.area() <= largest || walls.empty()) {
            boxes_.push_back(box);
            if (mirror_) {
                boxes_.push_back(box.mirrored(*mirror_));
            }
            return;
        }
        const auto [axis, at] = rng_.pick(walls);
        divide(box.slice(axis, box.low[axis], at - 1));
        divide(box.slice(axis, at + 1, box.high[axis]));
    }

    const FloorPlan& floor_;
    int meanArea_;
    Rng& rng_;
    std::optional<int> mirror_;
    std::vector<Box> boxes_;
};

} // namespace

void carveRooms(FloorPlan& floor, int count, Rng& rng) {
    floor.rooms.clear();
    floor.passages.clear();
    floor.roomAt.fill(-1);
    for (const Box& box : Divider(floor, count, rng).divideFloor()) {
        RoomPlan room;
        for (int cell = 0; cell < cellCount; ++cell) {
            if (box.contains(cell)) {
                room.cells.push_back(cell);
                floor.roomAt[cell] = static_cast<int>(floor.rooms.size());
            }
        }
        floor.rooms.push_back(std::move(room));
    }
}

} // namespace puzzlebox::tower
