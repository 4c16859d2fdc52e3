#pragma once

#include "core/games/maze/print/atlas.h"

namespace puzzlebox::maze {

/// The part of a maze that goes on one page.
struct Plate {
    std::vector<Patch> patches;
    QRectF area;
};

struct Plates {
    Atlas atlas;
    std::vector<Plate> pages;
};

/// Wraps a maze onto as few plates as fit in `room`, in the atlas's units. It keeps layers whole
/// where that takes no more of them, and boards where they fit.
Plates cutIntoPlates(const Shape& shape, QSizeF room);

} // namespace puzzlebox::maze
