#pragma once

#include "core/games/sliding/board/board.h"
#include "ui/games/sliding/appearance.h"

#include <QRectF>

class QPainter;

namespace puzzlebox::ui::sliding {

using puzzlebox::sliding::Board;
using puzzlebox::sliding::Slide;
using puzzlebox::sliding::Tile;

/// Where a board's squares lie in an area. A place is a column and a row, with fractions while a
/// tile is on its way.
class TileGrid {
public:
    TileGrid(const Board& board, const QRectF& area);

    QRectF bounds() const { return {origin_, QSizeF(width_, height_) * side_}; }
    QPointF placeOf(int cell) const { return QPoint(cell % width_, cell / width_); }
    QRectF squareAt(QPointF place) const { return {origin_ + place * side_, QSizeF(side_, side_)}; }
    std::optional<int> cellAt(QPointF point) const { return cellOf(placeUnder(point)); }

    /// Every cell that a pointer enters on the straight way between two points, each beside the
    /// one before. A fast sweep reports few points, and would otherwise skip tiles or cut corners.
    std::vector<int> cellsEntered(QPointF from, QPointF to) const;

private:
    QPoint placeUnder(QPointF point) const;
    std::optional<int> cellOf(QPoint place) const;

    int width_;
    int height_;
    double side_;
    QPointF origin_;
};

/// The tile's shape within its square.
void paintTileShape(QPainter& painter, const QRectF& square, const Appearance& appearance);
void paintTile(QPainter& painter, const QRectF& square, const Appearance& appearance, int layer,
               int number);

} // namespace puzzlebox::ui::sliding
