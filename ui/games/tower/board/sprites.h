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

/// The author's picture of a tile, or else its standard sprite.
void paintThing(QPainter& painter, const Tower& tower, Tile tile, const QRectF& box, int floor = 0);
/// With the ground under it.
void paintTile(QPainter& painter, const Tower& tower, Tile tile, const QRectF& box, int floor = 0);
/// A few characters on a dark plate, which `alignment` places within `box`.
void paintTag(QPainter& painter, const QString& text, const QRectF& box, Qt::Alignment alignment,
              const QColor& colour);

QIcon iconOf(Look look);
QIcon iconOf(const Picture& picture);
QIcon iconOf(const Tower& tower, Tile tile);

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
