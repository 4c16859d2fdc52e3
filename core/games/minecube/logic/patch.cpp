#include "core/games/minecube/logic/patch.h"

namespace puzzlebox::minecube {
namespace {

/// The cells at -1 along X, Y and Z. Shifting by the axis's stride gives those at 0 and +1.
constexpr std::array<Patch, 3> lowSlabs{0111'111'111, 0007'007'007, 0000'000'777};
constexpr std::array<int, 3> slabStrides{1, 3, 9};

/// The cells whose offset along an axis is from `low` to `high`.
constexpr Patch slabsBetween(int axis, int low, int high) {
    Patch slabs = 0;
    for (int offset = -1; offset <= 1; ++offset) {
        if (offset >= low && offset <= high) {
            slabs |= lowSlabs[axis] << (offset + 1) * slabStrides[axis];
        }
    }
    return slabs;
}

/// For each axis and each shift from -2 to 2, the cells that stay within the patch.
constexpr auto slabsKept = [] {
    std::array<std::array<Patch, 5>, 3> kept{};
    for (int axis = 0; axis < 3; ++axis) {
        for (int shift = -2; shift <= 2; ++shift) {
            kept[axis][shift + 2] = slabsBetween(axis, -1 - shift, 1 - shift);
        }
    }
    return kept;
}();

} // namespace

Patch recentred(Patch patch, Coord from, Coord to) {
    const Coord by{from.x - to.x, from.y - to.y, from.z - to.z};
    patch &= slabsKept[0][by.x + 2] & slabsKept[1][by.y + 2] & slabsKept[2][by.z + 2];
    const int shift = by.x + 3 * by.y + 9 * by.z;
    return shift >= 0 ? patch << shift : patch >> -shift;
}

Patches::Patches(const Grid& grid) : size_(grid.size) {
    for (int bit = 0; bit < std::ssize(offsets_); ++bit) {
        offsets_[bit] = grid.cell({bit % 3 - 1, bit / 3 % 3 - 1, bit / 9 - 1});
    }
}

Patch Patches::around(Coord centre) const {
    return slabsBetween(0, -centre.x, size_.x - 1 - centre.x) &
           slabsBetween(1, -centre.y, size_.y - 1 - centre.y) &
           slabsBetween(2, -centre.z, size_.z - 1 - centre.z) & ~(Patch{1} << patchCentre);
}

} // namespace puzzlebox::minecube
