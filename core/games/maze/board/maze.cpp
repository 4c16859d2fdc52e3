#include "core/games/maze/board/maze.h"

#include <algorithm>
#include <cassert>

namespace puzzlebox::maze {

Maze::Maze(const Shape& shape)
    : shape_(shape), squares_(shape.cellCount()), goal_(shape.cellCount() - 1) {
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        for (const Way side : sides) {
            squares_[cell].faces[std::to_underlying(side)] =
                shape.beside(cell, side) ? Face::Open : Face::Border;
        }
    }
}

void Maze::setEnds(Cell start, Cell goal) {
    start_ = start;
    goal_ = goal;
}

void Maze::addWall(Cell cell, Way side, Wall wall) {
    constexpr std::array backs{Face::Bounce, Face::StickyBack, Face::DiodeBack};
    const std::optional<Cell> behind = shape_.beside(cell, side);
    assert(behind || wall != Wall::Diode);
    if (behind) {
        squares_[*behind].faces[std::to_underlying(opposite(side))] =
            backs[std::to_underlying(wall)];
    }
    // A border bounces already.
    if (behind || wall == Wall::Sticky) {
        squares_[cell].faces[std::to_underlying(side)] = frontOf(wall);
    }
}

std::vector<std::pair<Cell, Way>> Maze::walls(Wall wall) const {
    std::vector<std::pair<Cell, Way>> found;
    for (Cell cell = 0; cell < cellCount(); ++cell) {
        for (const Way side : sides) {
            const bool seenFromBehind =
                wall == Wall::Bounce && (side == Way::Left || side == Way::Up);
            if (face(cell, side) == frontOf(wall) && !seenFromBehind) {
                found.emplace_back(cell, side);
            }
        }
    }
    return found;
}

void Maze::addLink(Cell cell, Way way) {
    squares_[cell].links |= 1U << std::to_underlying(way);
    squares_[shape_.beyond(cell, way).value()].links |= 1U << std::to_underlying(opposite(way));
}

std::optional<int> Maze::portalAt(Cell cell) const {
    const int index = squares_[cell].portal;
    return index >= 0 ? std::optional(index) : std::nullopt;
}

std::optional<Cell> Maze::portalExit(Cell cell) const {
    const std::optional<int> index = portalAt(cell);
    if (!index) {
        return std::nullopt;
    }
    const Portal& portal = portals_[*index];
    return portal.one == cell ? portal.other : portal.one;
}

void Maze::addPortal(Cell one, Cell other) {
    assert(one != other && !portalAt(one) && !portalAt(other));
    squares_[one].portal = squares_[other].portal = static_cast<std::int16_t>(portals_.size());
    portals_.push_back({one, other});
}

void Maze::shufflePortals(Rng& rng) {
    rng.shuffle(portals_);
    for (std::size_t index = 0; index < portals_.size(); ++index) {
        Portal& portal = portals_[index];
        // In order, so that the ends do not tell which way the solution goes through.
        portal = {std::min(portal.one, portal.other), std::max(portal.one, portal.other)};
        squares_[portal.one].portal = squares_[portal.other].portal =
            static_cast<std::int16_t>(index);
    }
}

} // namespace puzzlebox::maze
