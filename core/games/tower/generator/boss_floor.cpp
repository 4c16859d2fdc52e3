#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

constexpr int aisle = side / 2;
constexpr Tile stone{Tile::Kind::SolidWall};

/// Draws the left half of a floor and its mirror image, with row 1 farthest from the stairs.
class Mirror {
public:
    Mirror(Floor& floor, bool flipped) : floor_(floor), flipped_(flipped) {}

    int cell(int x, int y) const { return cellAt(x, flipped_ ? side - 1 - y : y); }
    Tile at(int x, int y) const { return floor_.tiles[cell(x, y)]; }
    void put(int x, int y, Tile tile) {
        floor_.tiles[cell(x, y)] = floor_.tiles[cell(side - 1 - x, y)] = tile;
    }

    /// Opens the cells of `pixels` that are false, as far as they can be walked to from here.
    void flood(int x, int y, const std::array<bool, cellCount>& pixels) {
        if (x >= 1 && x <= aisle && y >= 4 && y <= side - 2 && at(x, y) == stone &&
            !pixels[cellAt(x, y)]) {
            put(x, y, {});
            for (const auto& [across, down] : {std::pair(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
                flood(x + across, y + down, pixels);
            }
        }
    }

private:
    Floor& floor_;
    bool flipped_;
};

/// An emblem like a pixel avatar, grown from one pixel so that it holds together. The aisle and
/// the rim of the hall stay free.
std::array<bool, cellCount> drawEmblem(Rng& rng) {
    std::array<bool, cellCount> pixels{};
    std::vector<int> drawn{cellAt(aisle - 2, rng.between(6, 9))};
    pixels[drawn.front()] = true;
    while (drawn.size() < 11) {
        const int from = rng.pick(drawn);
        const int across = rng.between(-1, 1);
        const int x = columnOf(from) + across;
        const int y = rowOf(from) + rng.between(-1, 1);
        if (x >= 2 && x < aisle && y >= 5 && y <= side - 3 && !pixels[cellAt(x, y)]) {
            pixels[cellAt(x, y)] = true;
            drawn.push_back(cellAt(x, y));
        }
    }
    return pixels;
}

/// Full, so that no flyer can land in it.
void buildVault(const Draft& draft, Mirror& mirror) {
    const Params& params = draft.params;
    const auto gemOrPotion = [&](Item gem) {
        return Tile::pickup(
            params.gems[indexOf(gem) - indexOf(Item::RedGem)].empty() ? Item::RedPotion : gem);
    };
    mirror.put(2, 3, Tile::door(Item::GreenKey));
    mirror.put(2, 2, Tile::pickup(Item::RedPotion));
    mirror.put(1, 2, gemOrPotion(Item::RedGem));
    mirror.put(3, 2, gemOrPotion(Item::BlueGem));
    mirror.put(2, 1, Tile::pickup(params.potions.size() > 1 ? Item::BluePotion : Item::RedPotion));
}

} // namespace

void buildBossFloor(Draft& draft) {
    Tower& tower = draft.tower;
    Floor& floor = tower.floors.back();
    floor.tiles.fill(stone);
    Mirror mirror(floor, rowOf(draft.floors.back().up) == 1);
    mirror.flood(aisle, side - 2, drawEmblem(draft.rng));
    for (const int y : {1, 2}) {
        mirror.put(aisle - 1, y, {});
        mirror.put(aisle, y, {});
    }
    mirror.put(aisle, 3, Tile::monster(tower.boss()));
    mirror.put(aisle, side - 2, {Tile::Kind::Down});
    tower.exit = mirror.cell(aisle, 1);
    if (draft.params.bossDoors != 0 && draft.params.greenKeyValue > 0) {
        buildVault(draft, mirror);
    }
}

} // namespace puzzlebox::tower
