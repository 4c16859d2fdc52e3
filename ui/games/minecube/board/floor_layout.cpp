#include "ui/games/minecube/board/floor_layout.h"

#include <QVector4D>

namespace puzzlebox::ui::minecube {

FloorLayout::FloorLayout(Coord size, const QRectF& area, double middle)
    : size_(size), middle_(middle) {
    constexpr double tallestRow = 56;
    const int shown = std::min(size.y, 3);
    const double between = std::clamp(std::floor(area.height() / 32), 14.0, 22.0);
    row_ =
        std::clamp(std::floor((area.height() - between * (shown - 1) - thickness) / shown / size.z),
                   4.0, tallestRow);
    shear_ = row_ * 0.42;
    column_ = std::max(std::min((area.width() - shear_ * size.z) / size.x, row_ * 2.3), 4.0);
    pitch_ = row_ * size.z + between;
    // With two floors, the upper one is the middle one.
    const double lower = shown == 2 ? pitch_ / 2 : 0;
    origin_ =
        area.center() -
        QPointF(column_ * (size.x - 1) - shear_ * (size.z - 1), row_ * (size.z - 1) + thickness) /
            2 -
        QPointF(0, lower);
}

int FloorLayout::symbolSize() const {
    return qRound(std::clamp(std::min(row_ - 2, column_ * 0.7), 8.0, 24.0));
}

QPointF FloorLayout::pointAt(double x, int floor, double z) const {
    return origin_ + QPointF(column_ * x - shear_ * z, row_ * z - pitch_ * (floor - middle_));
}

QPolygonF FloorLayout::outline(Coord first, Coord last, double margin) const {
    const double reach = 0.5 + margin;
    return QList{pointAt(first.x - reach, first.y, first.z - reach),
                 pointAt(last.x + reach, first.y, first.z - reach),
                 pointAt(last.x + reach, first.y, last.z + reach),
                 pointAt(first.x - reach, first.y, last.z + reach)};
}

std::optional<Coord> FloorLayout::coordAt(QPointF point) const {
    for (int floor = qRound(middle_) - 1; floor <= qRound(middle_) + 1; ++floor) {
        const QPointF offset = point - pointAt(0, floor, 0);
        const double z = offset.y() / row_;
        const Coord at{qFloor((offset.x() + shear_ * z) / column_ + 0.5), floor, qFloor(z + 0.5)};
        if (puzzlebox::minecube::Grid{size_}.contains(at)) {
            return at;
        }
    }
    return std::nullopt;
}

QVector3D FloorLayout::tileCentre(Coord at, double lift) const {
    const double height = (pitch_ * (at.y - middle_) + lift) / thickness - tileSide / 2;
    return {static_cast<float>(at.x), static_cast<float>(height), static_cast<float>(at.z)};
}

QMatrix4x4 FloorLayout::worldToClip(const QRectF& picture) const {
    QMatrix4x4 toClip;
    toClip.ortho(picture);
    QMatrix4x4 toScreen;
    toScreen.setRow(0, QVector4D(column_, 0, -shear_, origin_.x()));
    toScreen.setRow(1, QVector4D(0, -thickness, row_, origin_.y()));
    toScreen.setRow(2, {});
    return toClip * toScreen;
}

} // namespace puzzlebox::ui::minecube
