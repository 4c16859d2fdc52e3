#include "core/games/maze/print/symbols.h"

#include "core/games/maze/print/atlas.h"

#include <cmath>
#include <numbers>

namespace puzzlebox::maze {
namespace {

constexpr double halfCell = Atlas::cellSide / 2;

/// Corners at equal angles, the first at the top, that lie by turns at two radii.
QPolygonF starPolygon(QPointF centre, int corners, double outer, double inner) {
    QPolygonF polygon;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        polygon << centre + QPointF(std::sin(angle), -std::cos(angle)) *
                                (corner % 2 == 0 ? outer : inner);
    }
    return polygon;
}

void drawPortalOutline(QPainter& painter, QPointF centre, int shape) {
    const auto polygon = [&](std::initializer_list<QPointF> corners) {
        painter.drawPolygon(QPolygonF(QList<QPointF>(corners)).translated(centre));
    };
    switch (shape) {
    case 0:
        painter.drawEllipse(centre, 15, 15);
        break;
    case 1:
        painter.drawPolygon(starPolygon(centre, 4, 18, 18));
        break;
    case 2:
        painter.drawRect(QRectF(centre - QPointF(13, 13), QSizeF(26, 26)));
        break;
    case 3:
        painter.drawPolygon(starPolygon(centre, 16, 17.5, 12.5));
        break;
    case 4:
        polygon({{0, -17.5}, {14, -6}, {14, 14}, {-14, 14}, {-14, -6}});
        break;
    default:
        polygon({{-15, -14}, {15, -14}, {9, 0}, {15, 14}, {-15, 14}, {-9, 0}});
    }
}

} // namespace

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QFont mazeFont(int size, QFont::Weight weight) {
    QFont font;
    font.setPixelSize(size);
    font.setWeight(weight);
    // The text is scaled, so hints made for its nominal size would only distort it.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

void paintWall(QPainter& painter, QPointF centre, Way side, Wall wall, const Inks& inks) {
    const QPointF out = unitOf(side);
    const QPointF along = quarterTurned(out);
    const QPointF middle = centre + out * halfCell;
    const QColor colour = std::array{inks.text, inks.sticky, inks.diode}[std::to_underlying(wall)];
    painter.setPen(roundPen(colour, wall == Wall::Diode ? 2 : 4.5));
    painter.drawLine(middle - along * (halfCell - 1), middle + along * (halfCell - 1));
    if (wall == Wall::Sticky) {
        painter.setPen(roundPen(colour, 2.2));
        for (const double at : {-17.0, -10.0, -3.0, 4.0, 11.0}) {
            painter.drawLine(middle + along * at, middle + along * (at + 6) - out * 8);
        }
    } else if (wall == Wall::Diode) {
        paintArrowhead(painter, middle + out * 9, out, 14, colour);
    }
}

void paintLink(QPainter& painter, QPointF centre, Way way, const Inks& inks) {
    painter.setPen(roundPen(inks.link, 2.6));
    painter.setBrush(Qt::NoBrush);
    if (way == Way::Out) {
        painter.drawEllipse(centre + QPointF(12, 12), 4.2, 4.2);
    } else if (way == Way::In) {
        const QPointF middle = centre + QPointF(12, -12);
        painter.drawLine(middle - QPointF(4, 4), middle + QPointF(4, 4));
        painter.drawLine(middle - QPointF(4, -4), middle + QPointF(4, -4));
    } else {
        const QPointF out = unitOf(way);
        const QPointF wing = quarterTurned(out) * 7.5;
        painter.drawPolyline(
            QPolygonF({centre + out * 11 + wing, centre + out * 16.5, centre + out * 11 - wing}));
    }
}

void paintPortal(QPainter& painter, QPointF centre, int index, const Inks& inks) {
    constexpr int shapes = portalPatterns / 2;
    // Shifted, so that two portals of one shape also differ in colour.
    const QColor colour = inks.portal(index + index / shapes * 2);
    QPen pen = roundPen(colour, 2);
    if (index / shapes % 2 == 1) {
        pen.setWidthF(2.6);
        pen.setDashPattern({0.1, 1.9});
    }
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    drawPortalOutline(painter, centre, index % shapes);
    if (index >= portalPatterns) {
        painter.setFont(mazeFont(10, QFont::Bold));
        painter.drawText(centre + QPointF(-19, 19), QString::number(index / portalPatterns + 1));
    }
}

void paintGoal(QPainter& painter, QPointF centre, const QColor& colour) {
    painter.setPen(roundPen(colour, 2));
    painter.setBrush(colour);
    painter.drawPolygon(starPolygon(centre + QPointF(0, 1), 10, 13.5, 6));
}

void paintArrowhead(QPainter& painter, QPointF tip, QPointF heading, double size,
                    const QColor& colour) {
    const QPointF base = tip - heading * size;
    const QPointF wing = quarterTurned(heading) * size * 0.6;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, base + wing, base - wing}));
}

} // namespace puzzlebox::maze
