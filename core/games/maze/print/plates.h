#pragma once

#include "core/games/maze/print/atlas.h"

namespace puzzlebox::maze {

/// The part of a maze that goes on one page.
struct Plate {
    std::vector<Patch> patches;
    QRectF area;
};

/// Cuts a maze into plates no larger than `room`, in the atlas's units. It keeps layers whole where
/// it can, and else boards.
std::vector<Plate> cutIntoPlates(const Atlas& atlas, QSizeF room);

} // namespace puzzlebox::maze
