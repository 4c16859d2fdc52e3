#pragma once

#include "ui/games/minecube/scene/controls.h"
#include "ui/games/minecube/scene/face.h"

#include <QLineF>
#include <QMatrix4x4>

namespace puzzlebox::ui::minecube {

/// A cell's centre lies at its coordinates.
QVector3D pointOf(Coord at);

/// In degrees. At a yaw of 0 it looks along Z−, and a larger yaw turns it to the left.
struct Gaze {
    float yaw = 0;
    float pitch = 0;

    QVector3D forward() const;
    /// Forward is the horizontal direction nearest to the gaze; up and down are the world's.
    Direction directionOf(Way way) const;
    /// The yaw of the next direction to the left (1) or right (−1).
    float turned(int quarters) const;
};

/// Where the orbit starts: a little from the right and above, so that no cell hides another.
inline constexpr Gaze orbitGaze{31, -24};

/// A camera's view of the map, on an area of the screen.
class Lens {
public:
    /// Looks at `target` from as far as lets a map of this size fit into `free`, at a zoom of 1.
    static Lens orbiting(const Grid& grid, QVector3D target, Gaze gaze, float zoom, QSizeF screen,
                         const QRectF& free);
    static Lens standing(QVector3D eye, Gaze gaze, QSizeF screen);

    const QMatrix4x4& worldToClip() const { return worldToClip_; }
    const QVector3D& eye() const { return eye_; }
    const Gaze& gaze() const { return gaze_; }
    bool isInside() const { return inside_; }

    /// Empty for a point behind the camera.
    std::optional<QPointF> project(QVector3D point) const;
    /// The part of a line that is in front of the camera.
    std::optional<QLineF> project(QVector3D from, QVector3D to) const;
    /// How many pixels one cell spans at a point.
    double scaleAt(QVector3D point) const;
    /// From 1 in clear sight to 0 where the first person's fog hides all.
    double clarityAt(QVector3D point) const;
    /// Whether the line of sight through a point of the screen meets a cube.
    bool hits(QPointF screenPoint, QVector3D centre, float side) const;

private:
    Lens(QVector3D eye, Gaze gaze, float fieldOfView, QSizeF screen, QPointF middle);
    float depthOf(QVector3D point) const { return QVector3D::dotProduct(point - eye_, forward_); }

    QVector3D eye_;
    Gaze gaze_;
    QVector3D forward_;
    QSizeF screen_;
    double focalLength_;
    QMatrix4x4 worldToClip_;
    QMatrix4x4 clipToWorld_;
    bool inside_ = false;
};

} // namespace puzzlebox::ui::minecube
