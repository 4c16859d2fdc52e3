#include "core/games/maze/print/plates.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

/// Covers a grid with as few tiles as fit in `most`, of nearly equal size, in reading order.
std::vector<QRect> tilesOf(QSize grid, QSizeF most) {
    const auto pieces = [](int total, double longest) {
        const int whole = std::max(1, static_cast<int>(longest));
        return (total + whole - 1) / whole;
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

Plate plateOf(const Atlas& atlas, const QRect& boards) {
    Plate plate;
    for (int row = boards.top(); row <= boards.bottom(); ++row) {
        for (int column = boards.left(); column <= boards.right(); ++column) {
            plate.patches.push_back(atlas.whole(row * atlas.columns() + column));
            plate.area |= atlas.frameOf(plate.patches.back());
        }
    }
    return plate;
}

} // namespace

std::vector<Plate> cutIntoPlates(const Atlas& atlas, QSizeF room) {
    const Shape& shape = atlas.shape();
    const QSizeF frame = atlas.frameOf(atlas.whole(0)).size();
    const QSizeF boards(room.width() / frame.width(), room.height() / frame.height());
    const int down = shape.length(Shape::Down);
    std::vector<Plate> plates;
    if (boards.width() < 1 || boards.height() < 1) {
        for (int board = 0; board < shape.boardCount(); ++board) {
            for (const QRect& cells : tilesOf({shape.width(), shape.height()},
                                              room.shrunkBy(atlas.margins()) / Atlas::cellSide)) {
                plates.push_back({{{board, cells}}, atlas.frameOf({board, cells})});
            }
        }
    } else if (boards.height() >= down) {
        const double layers =
            (room.height() + Atlas::layerGap) / (down * frame.height() + Atlas::layerGap);
        for (const QRect& tile :
             tilesOf({atlas.columns(), shape.length(Shape::Layer)}, {boards.width(), layers})) {
            plates.push_back(
                plateOf(atlas, {tile.x(), tile.y() * down, tile.width(), tile.height() * down}));
        }
    } else {
        for (int row = 0; row < atlas.rows(); row += down) {
            for (const QRect& tile : tilesOf({atlas.columns(), down}, boards)) {
                plates.push_back(plateOf(atlas, tile.translated(0, row)));
            }
        }
    }
    return plates;
}

} // namespace puzzlebox::maze
