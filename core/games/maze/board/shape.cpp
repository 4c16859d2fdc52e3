#include "core/games/maze/board/shape.h"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace puzzlebox::maze {

Shape::Shape(std::span<const int> lengths) : axisCount_(lengths.size()) {
    assert(axisCount_ >= 2 && axisCount_ <= mostAxes && fits(lengths));
    for (int axis = 0; axis < mostAxes; ++axis) {
        lengths_[axis] = axis < std::ssize(lengths) ? lengths[axis] : 1;
        strides_[axis + 1] = strides_[axis] * lengths_[axis];
    }
}

bool Shape::fits(std::span<const int> lengths) {
    std::int64_t cells = 1;
    return std::ranges::all_of(lengths, [&](int length) { return (cells *= length) <= mostCells; });
}

Shape::Place Shape::placeOf(Cell cell) const {
    Place place{};
    for (int axis = 0; axis < mostAxes; ++axis) {
        place[axis] = cell / strides_[axis] % lengths_[axis];
    }
    return place;
}

Cell Shape::cellAt(const Place& place) const {
    return std::inner_product(place.begin(), place.end(), strides_.begin(), 0);
}

std::optional<Cell> Shape::along(Cell cell, int axis, int sign) const {
    const int next = cell / strides_[axis] % lengths_[axis] + sign;
    return next >= 0 && next < lengths_[axis] ? std::optional(cell + sign * strides_[axis])
                                              : std::nullopt;
}

} // namespace puzzlebox::maze
