#include "core/games/tower/world/tower.h"

namespace puzzlebox::tower {

std::optional<int> Floor::find(Tile tile) const {
    const auto found = std::ranges::find(tiles, tile);
    return found == tiles.end() ? std::nullopt
                                : std::optional(static_cast<int>(found - tiles.begin()));
}

int Tower::stairsDown(int floor) const {
    return placeAt(floor, floors[floor].find({Tile::Kind::Down}).value());
}

int Tower::stairsUp(int floor) const {
    return placeAt(floor, floors[floor].find({Tile::Kind::Up}).value());
}

std::optional<int> Tower::across(int place) const {
    const Tile::Kind kind = (*this)[place].kind;
    if (kind == Tile::Kind::Up) {
        return stairsDown(floorOf(place) + 1);
    }
    if (kind == Tile::Kind::Down && floorOf(place) > 0) {
        return stairsUp(floorOf(place) - 1);
    }
    return std::nullopt;
}

Stats Tower::gain(Item item, int floor) const {
    return tierOn(gains[indexOf(item)], floor, floorCount());
}

Stats tierOn(std::span<const Stats> tiers, int floor, int floorCount) {
    return tiers.empty() ? Stats() : tiers[floor * tiers.size() / floorCount];
}

} // namespace puzzlebox::tower
