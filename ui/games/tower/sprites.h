#pragma once

#include "core/games/tower/world/state.h"

#include <QIcon>
#include <QRectF>

class QPainter;

namespace puzzlebox::ui::tower {

using namespace puzzlebox::tower;

/// One of resources/tower. `tint` is its currentColor.
void paintSprite(QPainter& painter, const QString& name, const QRectF& box,
                 const QColor& tint = {});
/// A rank shows as a badge or a crown, as well as by colour.
void paintMonster(QPainter& painter, Look look, const QRectF& box);
void paintItem(QPainter& painter, Item item, const QRectF& box);
/// With the ground under it.
void paintTile(QPainter& painter, const Tower& tower, Tile tile, const QRectF& box);
/// A few characters on a dark plate, which `alignment` places within `box`.
void paintTag(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment,
              const QColor& colour);

QIcon iconOf(Look look);
QIcon iconOf(Item item);

/// Where a floor's cells lie in an area. They are whole device pixels, so that walls meet exactly.
class FloorGrid {
public:
    FloorGrid(const QRectF& area, double pixelRatio);

    QRectF whole() const { return {corner_, QSizeF(side, side) * cellSide_}; }
    double cellSide() const { return cellSide_; }
    /// Takes a cell or a place.
    QRectF box(int place) const;
    std::optional<int> cellUnder(QPointF point) const;

private:
    double cellSide_;
    QPointF corner_;
};

/// Everything but the hero.
void paintFloor(QPainter& painter, const FloorGrid& grid, const Tower& tower, const State& state,
                int floor);

} // namespace puzzlebox::ui::tower
