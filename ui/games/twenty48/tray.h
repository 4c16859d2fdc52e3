#pragma once

#include "core/games/twenty48/board/board.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace puzzlebox::ui::twenty48 {

using puzzlebox::twenty48::Board;
using puzzlebox::twenty48::Direction;

QColor tileColour(int rank);
/// For the number on a tile.
QColor inkColour(int rank);

/// The largest board that fits in the middle of an area, and how it is painted.
class Tray {
public:
    explicit Tray(const QRectF& area);

    const QRectF& bounds() const { return bounds_; }
    QRectF square(int cell) const;
    double cornerRadius() const { return gap_ * 0.6; }

    void paintEmpty(QPainter& painter) const;
    void paintTile(QPainter& painter, QPointF centre, int rank, double scale = 1) const;
    void paintTiles(QPainter& painter, const Board& board) const;

private:
    QRectF bounds_;
    double gap_;
    double tileSide_;
};

} // namespace puzzlebox::ui::twenty48
