#include "ui/games/sliding/tile_grid.h"

#include "ui/theme/paint_word.h"

#include <QPainter>
#include <QtMath>

namespace puzzlebox::ui::sliding {

TileGrid::TileGrid(const Board& board, const QRectF& area)
    : width_(board.width()), height_(board.height()) {
    constexpr double longestSide = 170;
    // Whole pixels keep the edges of tiles sharp.
    side_ = std::floor(
        std::clamp(std::min(area.width() / width_, area.height() / height_), 1.0, longestSide));
    origin_ = (area.center() - QPointF(width_, height_) * side_ / 2).toPoint();
}

QPoint TileGrid::placeUnder(QPointF point) const {
    const QPointF place = (point - origin_) / side_;
    return {qFloor(place.x()), qFloor(place.y())};
}

std::optional<int> TileGrid::cellOf(QPoint place) const {
    if (!QRect(0, 0, width_, height_).contains(place)) {
        return std::nullopt;
    }
    return place.y() * width_ + place.x();
}

std::vector<int> TileGrid::cellsEntered(QPointF from, QPointF to) const {
    const QPointF start = (from - origin_) / side_;
    const QPointF travel = (to - from) / side_;
    const QPoint last = placeUnder(to);
    // The share of the way at which the pointer leaves a column or row.
    const auto leaving = [](int at, double begin, double length) {
        return (at + (length > 0 ? 1 : 0) - begin) / length;
    };
    std::vector<int> cells;
    for (QPoint place = placeUnder(from); place != last;) {
        if (place.y() == last.y() ||
            (place.x() != last.x() && leaving(place.x(), start.x(), travel.x()) <=
                                          leaving(place.y(), start.y(), travel.y()))) {
            place.rx() += travel.x() > 0 ? 1 : -1;
        } else {
            place.ry() += travel.y() > 0 ? 1 : -1;
        }
        if (const std::optional<int> cell = cellOf(place)) {
            cells.push_back(*cell);
        }
    }
    return cells;
}

void paintTileShape(QPainter& painter, const QRectF& square, const Appearance& appearance) {
    const double inset = std::round(square.width() * appearance.gap / 200);
    const QRectF shape = square.adjusted(inset, inset, -inset, -inset);
    const double radius = shape.width() * appearance.corner / 100;
    painter.drawRoundedRect(shape, radius, radius);
}

void paintTile(QPainter& painter, const QRectF& square, const Appearance& appearance, int layer,
               int number) {
    painter.setPen(Qt::NoPen);
    painter.setBrush(appearance.tiles[layer]);
    paintTileShape(painter, square, appearance);
    paintWord(painter, square.center(), QString::number(number),
              sizedFont(qRound(square.width() * appearance.font / 100), QFont::Bold),
              appearance.ink(layer));
}

} // namespace puzzlebox::ui::sliding
