#include "core/games/maze/generator/recipe.h"

#include <algorithm>

namespace puzzlebox::maze {

int Recipe::shortestSolution() const {
    constexpr std::array onHundredCells{8, 14, 20, 25};
    const int base = onHundredCells[std::to_underlying(difficulty)];
    // It grows with the root of the cells, but a small board has no room for that many.
    int length = 1;
    while (100 * (length + 1) * (length + 1) <= base * base * shape.cellCount()) {
        ++length;
    }
    return std::clamp(base * shape.cellCount() / 70, 2, std::max(length, 2));
}

FaceSet Recipe::requiredFaces() const {
    // A diode that lets the token through changes nothing, so it counts only from behind.
    constexpr std::array decisive{Face::Bounce, Face::Sticky, Face::DiodeBack};
    FaceSet faces = 0;
    for (std::size_t kind = 0; kind < wallKinds.size(); ++kind) {
        if (wallPercent[kind] > 0 && difficulty != Difficulty::Easy) {
            faces |= only(decisive[kind]);
        }
    }
    return faces;
}

} // namespace puzzlebox::maze
