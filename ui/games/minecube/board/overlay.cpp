#include "ui/games/minecube/board/overlay.h"

#include "ui/theme/blank_pixmap.h"
#include "ui/theme/icons.h"
#include "ui/theme/paint_word.h"

#include <QPainter>

#include <ranges>
#include <set>

namespace puzzlebox::ui::minecube {
namespace {

QColor haloColour() {
    return translucent(darkTheme().page, 0.85);
}

QVector3D unitOf(int axis) {
    QVector3D unit;
    unit[axis % 3] = 1;
    return unit;
}

} // namespace

const QPixmap& backdropOf(const QWidget& view, QPixmap& cache) {
    if (cache.size() != view.size() * view.devicePixelRatio()) {
        const QRectF area = view.rect();
        cache = blankPixmap(view.size(), view.devicePixelRatio());
        QPainter painter(&cache);
        painter.setRenderHint(QPainter::Antialiasing);
        QRadialGradient glow(area.center(), std::max(area.width(), area.height()) * 0.6);
        glow.setColorAt(0, QColor(0x1c2440));
        glow.setColorAt(1, QColor(0x11141c));
        painter.setPen(Qt::NoPen);
        painter.setBrush(glow);
        painter.drawRoundedRect(area, cardRadius - 1, cardRadius - 1);
    }
    return cache;
}

void Overlay::line(QVector3D from, QVector3D to) {
    if (const std::optional<QLineF> visible = lens_.project(from, to)) {
        painter_.drawLine(*visible);
    }
}

bool Overlay::take(const QRectF& box) {
    if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
        return false;
    }
    taken_.push_back(box);
    return true;
}

void Overlay::paintWalls(const Grid& grid, QVector3D player) {
    const QVector3D size = pointOf(grid.size);
    const QVector3D origin(-0.5, -0.5, -0.5);
    painter_.setPen(QPen(translucent(darkTheme().accent, lens_.isInside() ? 0.1 : 0.2), 0));
    for (int axis = 0; axis < 3; ++axis) {
        for (const QVector3D& wall : {origin, origin + size * unitOf(axis)}) {
            // Only walls that are seen from within.
            if ((wall == origin) != (lens_.eye()[axis] > wall[axis])) {
                continue;
            }
            for (const auto& [across, along] :
                 {std::pair(axis + 1, axis + 2), std::pair(axis + 2, axis + 1)}) {
                for (int step = 0; step <= qRound(size[across % 3]); ++step) {
                    const QVector3D from = wall + static_cast<float>(step) * unitOf(across);
                    line(from, from + size * unitOf(along));
                }
            }
        }
    }
    if (!lens_.isInside()) {
        // A sheet through the player's layer, and on it the row and the column that they stand in.
        const QVector3D corner(origin.x(), player.y(), origin.z());
        QPolygonF sheet;
        for (const QVector3D& share : {QVector3D(), unitOf(0), unitOf(0) + unitOf(2), unitOf(2)}) {
            sheet << lens_.project(corner + size * share).value_or(QPointF());
        }
        painter_.setPen(QPen(translucent(darkTheme().warning, 0.35), 0));
        painter_.setBrush(translucent(darkTheme().accent, 0.055));
        painter_.drawPolygon(sheet);
        painter_.setPen(QPen(translucent(darkTheme().warning, 0.2), 0));
        for (const int axis : {0, 2}) {
            const QVector3D from = player + (corner - player) * unitOf(axis);
            line(from, from + size * unitOf(axis));
        }
    }
}

void Overlay::paintPath(const Grid& grid, const std::vector<Cell>& cells, const QPen& pen,
                        QVector3D shift) {
    painter_.setPen(pen);
    // A step that was walked again is drawn once.
    std::set<std::pair<Cell, Cell>> steps;
    for (std::size_t index = 1; index < cells.size(); ++index) {
        steps.insert(std::minmax(cells[index - 1], cells[index]));
    }
    for (const auto& [from, to] : steps) {
        line(pointOf(grid.coord(from)) + shift, pointOf(grid.coord(to)) + shift);
    }
}

void Overlay::paintSymbols(const std::vector<Block>& blocks, const std::vector<Face>& faces) {
    // Nearest first. A symbol is left out where a nearer cube covers the middle of its own.
    std::vector<QRectF> nearer;
    for (const Block& block : std::views::reverse(blocks)) {
        const std::optional<QPointF> centre = lens_.project(block.centre);
        if (!centre || block.side < 0.15F || block.opacity < 0.5) {
            continue;
        }
        const double span = lens_.scaleAt(block.centre) * block.side;
        const int pixels = qRound(std::clamp(span * 0.72, 11.0, lens_.isInside() ? 56.0 : 30.0));
        const QRectF box = squareAround(*centre, pixels * 0.6);
        if (block.hasSymbol && std::ranges::none_of(nearer, [&](const QRectF& cube) {
                return cube.intersects(box);
            })) {
            take(box);
            paintSymbol(painter_, *centre, pixels, faces[block.cell], inkOf(faces[block.cell]));
        }
        nearer.push_back(squareAround(*centre, span * 1.1));
    }
}

std::vector<std::pair<QRectF, Cell>> Overlay::paintKeyHints(const std::vector<KeyHint>& hints,
                                                            const Scene& scene) {
    std::vector<std::pair<QRectF, Cell>> places;
    for (const KeyHint& hint : hints) {
        const Face& face = scene.faces()[hint.cell];
        const QVector3D point = pointOf(scene.grid().coord(hint.cell));
        const std::optional<QPointF> centre = lens_.project(point);
        if (!centre) {
            continue;
        }
        const QFont font = sizedFont(face.kind == Face::Kind::Unexplored ? 12 : 10, QFont::Bold);
        const QString word = face.risk ? hint.key + ' ' + riskText(*face.risk) : hint.key;
        QRectF chip(0, 0,
                    std::max(QFontMetrics(font).horizontalAdvance(word) + 8, font.pixelSize() + 6),
                    font.pixelSize() + 6);
        // The key stands on its cell, or else just beyond it as seen from the player.
        const QPointF here = lens_.project(pointOf(scene.grid().coord(scene.sight().player())))
                                 .value_or(*centre + QPointF(-1, 1));
        QLineF aside(*centre, 2 * *centre - here);
        aside.setLength(std::clamp(lens_.scaleAt(point) * 0.3, 18.0, 56.0));
        const double outwards = aside.angle();
        for (const std::optional<int> swing :
             std::initializer_list<std::optional<int>>{{}, 0, 45, -45, 90, -90}) {
            aside.setAngle(outwards + swing.value_or(0));
            chip.moveCenter(swing ? aside.p2() : *centre);
            if (take(chip) || (face.target && face.kind == Face::Kind::Unexplored)) {
                break;
            }
        }
        const QColor ink = face.risk && riskTone(*face.risk) != Tone::Muted
                               ? darkTheme()[riskTone(*face.risk)]
                               : darkTheme().text;
        painter_.setPen(translucent(darkTheme().warning, 0.8));
        painter_.setBrush(haloColour());
        painter_.drawRoundedRect(chip, 5, 5);
        paintWord(painter_, chip.center(), word, font, ink);
        places.emplace_back(chip, hint.cell);
    }
    return places;
}

void Overlay::paintRing(QVector3D centre, const QPen& pen) {
    if (const std::optional<QPointF> middle = lens_.project(centre)) {
        const double radius = lens_.scaleAt(centre) * (lens_.isInside() ? 0.24 : 0.43);
        painter_.setPen(pen);
        painter_.setBrush(Qt::NoBrush);
        painter_.drawEllipse(*middle, radius, radius);
    }
}

void Overlay::paintAxes(QPointF origin) {
    const QVector3D forward = lens_.gaze().forward();
    const QVector3D right = QVector3D::crossProduct(forward, unitOf(1)).normalized();
    const QVector3D up = QVector3D::crossProduct(right, forward);
    const std::array colours{darkTheme().bad, darkTheme().good, darkTheme().accent};
    for (int axis = 0; axis < 3; ++axis) {
        const QPointF tip = QPointF(right[axis], -up[axis]) * 24;
        const double length = std::max(QLineF({}, tip).length(), 1.0);
        painter_.setPen(QPen(colours[axis], 2, Qt::SolidLine, Qt::RoundCap));
        painter_.drawLine(origin, origin + tip);
        paintWord(painter_, origin + tip * (1 + 9 / length), QString(QChar('X' + axis)),
                  sizedFont(12, QFont::Bold), colours[axis], haloColour());
    }
}

void Overlay::paintHeadUp(const QRectF& free, QPointF middle, const Face& here) {
    painter_.setPen(QPen(translucent(Qt::white, 0.6), 1.5));
    for (const QPointF arm : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)}) {
        painter_.drawLine(middle + arm * 22, middle + arm * 30);
    }

    constexpr double pixelsADegree = 1.2;
    const QRectF band(middle.x() - 140, free.top() + 4, 280, 26);
    painter_.setPen(darkTheme().line);
    painter_.setBrush(haloColour());
    painter_.drawRoundedRect(band, band.height() / 2, band.height() / 2);
    for (int quarters = -1; quarters <= 1; ++quarters) {
        const Gaze other{lens_.gaze().turned(quarters)};
        const QPointF at =
            band.center() + QPointF((lens_.gaze().yaw - other.yaw) * pixelsADegree, 0);
        if (band.adjusted(12, 0, -12, 0).contains(at)) {
            paintWord(painter_, at, toQString(directionText(other.directionOf(Way::Forward))),
                      sizedFont(14, QFont::Bold),
                      quarters == 0 ? darkTheme().warning : darkTheme().muted);
        }
    }
    paintSquare(painter_, squareAround({middle.x(), free.bottom() - 28}, 44), here);
}

void paintFlatCube(QPainter& painter, const Lens& lens, QVector3D centre, float side,
                   const QColor& colour) {
    constexpr std::array<std::array<QVector3D, 4>, 3> sides{
        {{{{-1, 1, -1}, {1, 1, -1}, {1, 1, 1}, {-1, 1, 1}}},
         {{{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}},
         {{{1, -1, -1}, {1, 1, -1}, {1, 1, 1}, {1, -1, 1}}}}};
    painter.setPen(colour.alpha() == 255 ? QPen(colour.lighter(125)) : Qt::NoPen);
    int darkness = 100;
    for (const auto& corners : sides) {
        QPolygonF shape;
        for (const QVector3D& corner : corners) {
            shape << lens.project(centre + corner * side / 2).value_or(QPointF());
        }
        painter.setBrush(colour.darker(std::exchange(darkness, darkness + 24)));
        painter.drawPolygon(shape);
    }
}

} // namespace puzzlebox::ui::minecube
