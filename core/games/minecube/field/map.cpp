#include "core/games/minecube/field/map.h"

#include "core/games/minecube/field/route.h"

#include <algorithm>

namespace puzzlebox::minecube {

int Map::count(Terrain kind) const {
    return static_cast<int>(std::ranges::count(terrain, kind));
}

int Map::minesAmong(const Neighbours& cells) const {
    return static_cast<int>(
        std::ranges::count_if(cells, [this](Cell cell) { return isMine(cell); }));
}

std::optional<std::vector<Cell>> Map::shortestRoute() const {
    const Routes routes(grid, start, [this](Cell cell) { return isOpen(cell); });
    return routes.reaches(exit) ? std::optional(routes.to(exit)) : std::nullopt;
}

} // namespace puzzlebox::minecube
