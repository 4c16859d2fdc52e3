#pragma once

#include "core/games/minecube/field/grid.h"

#include <QMatrix4x4>
#include <QPolygonF>
#include <QVector3D>

namespace puzzlebox::ui::minecube {

using puzzlebox::minecube::Coord;

/// Where the cells of three floors lie on the screen, pulled apart so that none covers another.
/// The projection is parallel, so that every digit is equally large.
class FloorLayout {
public:
    /// `middle` is the floor in the middle of `area`, with a fraction while the floors move.
    FloorLayout(Coord size, const QRectF& area, double middle);

    /// The font's size in pixels.
    int symbolSize() const;
    /// A point of a floor's surface, in cells, where 0 is the centre of the first.
    QPointF pointAt(double x, int floor, double z) const;
    QPointF centreOf(Coord at) const { return pointAt(at.x, at.y, at.z); }
    /// Around the cells from `first` to `last` of one floor.
    QPolygonF outline(Coord first, Coord last, double margin) const;
    std::optional<Coord> coordAt(QPointF point) const;

    /// A tile is a cube in the world, which this projection flattens. Its top is `lift` pixels
    /// above the floor's surface.
    QVector3D tileCentre(Coord at, double lift) const;
    QMatrix4x4 worldToClip(const QRectF& picture) const;
    /// From which the tiles' tops, fronts and right sides are seen.
    static QVector3D eye() { return {1e4F, 1e5F, 1e4F}; }
    static constexpr float tileSide = 0.93F;

private:
    static constexpr double thickness = 5;

    Coord size_;
    double middle_;
    double column_;
    double row_;
    double shear_;
    double pitch_;
    QPointF origin_;
};

} // namespace puzzlebox::ui::minecube
