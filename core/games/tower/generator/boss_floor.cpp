#include "core/games/tower/generator/stages.h"

namespace puzzlebox::tower {
namespace {

constexpr int aisle = side / 2;
constexpr Tile stone{Tile::Kind::SolidWall};

/// The left half of a floor and its aisle, from the far end to the stairs.
using Layout = std::array<std::string_view, side - 2>;

/// `S` is the stairs, `B` the boss and `X` the exit. `o` may be a pillar, and `?` a part of an
/// emblem. The vault is `D`, its green door, and `p`, `P`, `r` and `b`; it is full, so that no
/// flyer can land in it.
// clang-format off
constexpr std::array<Layout, 6> layouts{{
    // A throne room
    {"#P##.X",
     "rpb#..",
     "#D###B",
     "......",
     ".????.",
     ".????.",
     ".????.",
     ".????.",
     ".????.",
     ".????.",
     ".....S"},
    // A colonnade
    {"####.X",
     "####..",
     "#####B",
     "###...",
     "#r#.#.",
     "PpD...",
     "#b#.#.",
     "###...",
     "###.o.",
     "###...",
     "#####S"},
    // An arena
    {"Pr#...",
     "bpD.o.",
     "###...",
     "....##",
     ".o..#X",
     "....#B",
     ".o....",
     "#.....",
     "##..o.",
     "###...",
     "####.S"},
    // A winding way
    {"...#.X",
     ".#.##B",
     ".#....",
     ".#####",
     "......",
     "##D##.",
     "#rpP#.",
     "##b##.",
     "#####.",
     "#o....",
     "#....S"},
    // A cavern
    {"#####X",
     "###o#B",
     "##o...",
     "#o...o",
     "o...##",
     "o..o##",
     "#o...o",
     "##o...",
     "rP#o..",
     "bpD...",
     "####oS"},
    // A cross
    {"###..X",
     "###.o.",
     "Pr###B",
     "bp#...",
     "#D#.o.",
     "......",
     ".o.o.#",
     "......",
     "###.o.",
     "###...",
     "####.S"},
}};
// clang-format on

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

Tile vaultTile(const Params& params, char letter) {
    const auto gemOrPotion = [&](Item gem) {
        return Tile::pickup(
            params.gems[indexOf(gem) - indexOf(Item::RedGem)].empty() ? Item::RedPotion : gem);
    };
    if (params.bossDoors == 0 || params.greenKeyValue == 0) {
        return stone;
    }
    switch (letter) {
    case 'D':
        return Tile::door(Item::GreenKey);
    case 'r':
        return gemOrPotion(Item::RedGem);
    case 'b':
        return gemOrPotion(Item::BlueGem);
    case 'P':
        return Tile::pickup(params.potions.size() > 1 ? Item::BluePotion : Item::RedPotion);
    default:
        return Tile::pickup(Item::RedPotion);
    }
}

Tile tileFor(Draft& draft, char letter, bool inEmblem) {
    switch (letter) {
    case '#':
        return stone;
    case '.':
    case 'X':
        return {};
    case 'S':
        return {Tile::Kind::Down};
    case 'B':
        return Tile::monster(draft.tower.boss());
    case 'o':
        return draft.rng.chance(60) ? stone : Tile();
    case '?':
        return inEmblem ? stone : Tile();
    default:
        return vaultTile(draft.params, letter);
    }
}

/// Copies the cells that can be reached from one, so that no hollow is left within the stone.
void carve(const Floor& drawn, int cell, Floor& floor) {
    if (drawn.tiles[cell] != floor.tiles[cell]) {
        floor.tiles[cell] = drawn.tiles[cell];
        for (const int offset : {-side, -1, 1, side}) {
            carve(drawn, cell + offset, floor);
        }
    }
}

} // namespace

void buildBossFloor(Draft& draft) {
    Floor& floor = draft.tower.floors.back();
    floor.tiles.fill(stone);
    const Layout layout = draft.rng.pick(layouts);
    const std::array<bool, cellCount> emblem = drawEmblem(draft.rng);
    const int stairs = draft.floors.back().up;

    Floor drawn = floor;
    for (int y = 1; y <= side - 2; ++y) {
        const int row = rowOf(stairs) == 1 ? side - 1 - y : y;
        for (int x = 1; x <= aisle; ++x) {
            const char letter = layout[y - 1][x - 1];
            drawn.tiles[cellAt(x, row)] = drawn.tiles[cellAt(side - 1 - x, row)] =
                tileFor(draft, letter, emblem[cellAt(x, y)]);
            if (letter == 'X') {
                draft.tower.exit = cellAt(x, row);
            }
        }
    }
    carve(drawn, stairs, floor);
}

} // namespace puzzlebox::tower
