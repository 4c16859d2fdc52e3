#pragma once

#include "core/base/result.h"
#include "core/games/tower/world/tile.h"

#include <span>

namespace puzzlebox::tower {

struct Move {
    /// A step against a door or a monster removes it, and leaves the hero where he stands.
    enum class Kind : std::uint8_t { Step, Teleport, Pickaxe, Flyer };

    Kind kind = Kind::Step;
    Direction direction = Direction::Up;
    std::uint8_t floor = 0;

    static constexpr Move step(Direction direction) { return {Kind::Step, direction}; }
    static constexpr Move pickaxe(Direction direction) { return {Kind::Pickaxe, direction}; }
    static constexpr Move flyer() { return {Kind::Flyer}; }
    static constexpr Move teleport(int floor) {
        return {.kind = Kind::Teleport, .floor = static_cast<std::uint8_t>(floor)};
    }

    bool operator==(const Move&) const = default;
};

using Route = std::vector<Move>;

char letterOf(Direction direction);
/// "U R F3 PL C"
std::string routeText(std::span<const Move> moves);
Result<Route> parseRoute(std::string_view text);

} // namespace puzzlebox::tower
