#include "core/games/maze/print/plates.h"

#include "core/base/divided_up.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

/// Covers a grid with as few tiles as fit in `most`, of nearly equal size, in reading order.
std::vector<QRect> tilesOf(QSize grid, QSizeF most) {
    const auto pieces = [](int total, double longest) {
        return dividedUp(total, std::max(1, static_cast<int>(longest)));
    };
    const int across = pieces(grid.width(), most.width());
    const int down = pieces(grid.height(), most.height());
    const auto corner = [&](int x, int y) {
        return QPoint(grid.width() * x / across, grid.height() * y / down);
    };
    std::vector<QRect> tiles;
    for (int y = 0; y < down; ++y) {
        for (int x = 0; x < across; ++x) {
            tiles.emplace_back(corner(x, y), corner(x + 1, y + 1) - QPoint(1, 1));
        }
    }
    return tiles;
}

Plates cutBoards(const Atlas& atlas, QSizeF room) {
    const Shape& shape = atlas.shape();
    Plates plates{atlas, {}};
    for (int board = 0; board < shape.boardCount(); ++board) {
        for (const QRect& cells : tilesOf({shape.width(), shape.height()},
                                          room.shrunkBy(atlas.margins()) / Atlas::cellSide)) {
            plates.pages.push_back({{{board, cells}}, atlas.frameOf({board, cells})});
        }
    }
    return plates;
}

} // namespace

Plates cutIntoPlates(const Shape& shape, QSizeF room) {
    const Atlas plain(shape);
    const QSizeF frame = plain.frameOf(plain.whole(0)).size();
    const int capacity = static_cast<int>(room.width() / frame.width()) *
                         static_cast<int>(room.height() / frame.height());
    if (capacity == 0) {
        return cutBoards(plain, room);
    }
    const int boards = shape.boardCount();
    const int pages = dividedUp(boards, capacity);
    const int layers = shape.length(Shape::Layer);
    const int inWholeLayers = dividedUp(layers, pages) * (boards / layers);
    const int perPage = inWholeLayers <= capacity ? inWholeLayers : dividedUp(boards, pages);

    Plates plates{Atlas(shape, room, perPage), std::vector<Plate>(dividedUp(boards, perPage))};
    for (int board = 0; board < boards; ++board) {
        Plate& plate = plates.pages[board / perPage];
        plate.patches.push_back(plates.atlas.whole(board));
        plate.area |= plates.atlas.frameOf(plate.patches.back());
    }
    return plates;
}

} // namespace puzzlebox::maze
