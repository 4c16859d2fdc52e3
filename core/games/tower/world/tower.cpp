#include "core/games/tower/world/tower.h"

namespace puzzlebox::tower {
namespace {

/// The entry of `tiers` that holds on a floor.
template <class Tier>
Tier tierOn(const std::vector<Tier>& tiers, int floor, int floorCount) {
    return tiers.empty() ? Tier() : tiers[floor * tiers.size() / floorCount];
}

} // namespace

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

Picture Tower::pictureOf(Tile tile, int floor) const {
    switch (tile.kind) {
    case Tile::Kind::Door:
        return doorPictures[tile.index];
    case Tile::Kind::Pickup:
        return tierOn(itemPictures[tile.index], floor, floorCount());
    case Tile::Kind::Monster:
        return monsters[tile.index].picture;
    default:
        return {};
    }
}

} // namespace puzzlebox::tower
