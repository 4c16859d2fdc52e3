#include "core/games/maze/print/maze_painter.h"

#include "core/games/maze/board/flight.h"
#include "core/games/maze/rules/wording.h"

#include <QPainterPath>

#include <cmath>
#include <tuple>

namespace puzzlebox::maze {
namespace {

/// A point of a jump, and the direction in which the token reaches it.
struct Waypoint {
    enum class Kind { Step, Bounce, Stuck };

    Kind kind;
    QPointF at;
    Way heading;
};

/// `reach` is how far from a cell's centre the token goes to meet a wall.
std::vector<Waypoint> waypointsOf(const Maze& maze, const Atlas& atlas, Cell from, Way side,
                                  double reach) {
    std::vector<Waypoint> points;
    Flight flight(maze, from, side);
    for (int left = maze.number(from); left > 0; --left) {
        const QPointF here = atlas.centre(flight.cell());
        const Way before = flight.heading();
        const bool moved = flight.step();
        if (flight.heading() != before) {
            points.push_back({Waypoint::Kind::Bounce, here + unitOf(before) * reach, before});
        }
        if (!moved) {
            points.push_back(
                {Waypoint::Kind::Stuck, here + unitOf(flight.heading()) * reach, flight.heading()});
            break;
        }
        points.push_back({Waypoint::Kind::Step, atlas.centre(flight.cell()), flight.heading()});
    }
    return points;
}

QPointF normalised(QPointF vector) {
    return vector / std::hypot(vector.x(), vector.y());
}

} // namespace

MazePainter::MazePainter(QPainter& painter, const Maze& maze, const Inks& inks, const Atlas& atlas)
    : painter_(painter),
      maze_(maze),
      inks_(inks),
      atlas_(atlas),
      legible_(painter.deviceTransform().m11() * Atlas::cellSide >= 10) {
    painter.setRenderHint(QPainter::Antialiasing);
}

void MazePainter::paint(std::span<const Patch> patches, std::span<const Cell> solution) {
    QPainterPath shown;
    for (const Patch& patch : patches) {
        paintLabels(patch);
        paintPaper(patch);
        shown.addRect(atlas_.rectOf(patch) + (QMarginsF() + 5));
    }
    painter_.save();
    painter_.setClipPath(shown, Qt::IntersectClip);
    for (const Cell cell : solution) {
        fillCell(cell, inks_.tint(inks_.solution, 0.18F));
    }
    paintTrail(solution, roundPen(inks_.tint(inks_.solution, 0.55F), 1.6), 1);
    for (const Patch& patch : patches) {
        paintContents(patch);
    }
    paintSteps(solution, inks_.solution);
    painter_.restore();
}

void MazePainter::paintPaper(const Patch& patch) {
    const QRectF area = atlas_.rectOf(patch);
    painter_.fillRect(area, inks_.paper);
    // Never thinner than a pixel, at which lines fade unevenly.
    const double width = std::max(1.0, 1 / painter_.deviceTransform().m11());
    for (int x = 0; x <= patch.cells.width(); ++x) {
        painter_.fillRect(
            QRectF(area.left() + x * Atlas::cellSide - width / 2, area.top(), width, area.height()),
            inks_.grid);
    }
    for (int y = 0; y <= patch.cells.height(); ++y) {
        painter_.fillRect(
            QRectF(area.left(), area.top() + y * Atlas::cellSide - width / 2, area.width(), width),
            inks_.grid);
    }
}

void MazePainter::paintLabels(const Patch& patch, int rulerSize) {
    const QRectF area = atlas_.rectOf(patch);
    painter_.setPen(inks_.muted);
    painter_.setFont(mazeFont(patch.cells.bottom() < 99 ? rulerSize : std::min(rulerSize, 12)));
    for (int x = 0; x < patch.cells.width(); ++x) {
        paintCentred(area.topLeft() +
                         QPointF((x + 0.5) * Atlas::cellSide, -Atlas::rulerHeight / 2 - 2),
                     QString::number(patch.cells.left() + x + 1));
    }
    for (int y = 0; y < patch.cells.height(); ++y) {
        paintCentred(area.topLeft() +
                         QPointF(-Atlas::rulerWidth / 2 - 1, (y + 0.5) * Atlas::cellSide),
                     QString::number(patch.cells.top() + y + 1));
    }
    const Shape& shape = maze_.shape();
    if (shape.boardCount() == 1) {
        return;
    }
    const QString name = toQString(boardLabel(shape, patch.board));
    const QPointF baseline = area.topLeft() - QPointF(0, Atlas::rulerHeight + 4);
    painter_.setPen(inks_.text);
    painter_.setFont(mazeFont(20, QFont::Bold));
    painter_.drawText(baseline, name);
    if (shape.length(Shape::Layer) > 1) {
        const QPointF after(QFontMetricsF(painter_.font()).horizontalAdvance(name) + 8, 0);
        painter_.setFont(mazeFont(17));
        painter_.drawText(
            baseline + after,
            layerWords(shape.placeOf(shape.firstOf(patch.board))[Shape::Layer]).text());
    }
}

void MazePainter::paintLayerRules() {
    painter_.setPen(QPen(inks_.muted, 1.5, Qt::DashLine));
    for (const QLineF& rule : atlas_.layerRules()) {
        painter_.drawLine(rule);
    }
}

void MazePainter::paintContents(const Patch& patch) {
    const std::vector<Cell> cells = atlas_.cellsOf(patch);
    for (const Cell cell : cells) {
        if (cell == maze_.start()) {
            painter_.setPen(Qt::NoPen);
            painter_.setBrush(inks_.text);
            const double inset = maze_.hasPassage(cell) ? 9 : 5;
            painter_.drawRoundedRect(atlas_.cellRect(cell) - (QMarginsF() + inset), 6, 6);
        }
        paintPassages(cell);
        paintNumber(cell, cell == maze_.start()  ? inks_.paper
                          : cell == maze_.goal() ? inks_.solution
                                                 : inks_.text);
    }
    // A patch that is cut from a larger board has no border where it goes on.
    const QRectF area = atlas_.rectOf(patch);
    const QRectF board = atlas_.rectOf(atlas_.whole(patch.board));
    const std::array<QLineF, sides.size()> edges{{{area.topLeft(), area.bottomLeft()},
                                                  {area.topRight(), area.bottomRight()},
                                                  {area.topLeft(), area.topRight()},
                                                  {area.bottomLeft(), area.bottomRight()}}};
    painter_.setPen(roundPen(inks_.text, 3));
    for (const Way side : sides) {
        const QLineF edge = edges[std::to_underlying(side)];
        if (!board.contains(edge.center() + unitOf(side))) {
            painter_.drawLine(edge);
        }
    }
    for (const Cell cell : cells) {
        paintWalls(cell, area);
    }
}

void MazePainter::paintPassages(Cell cell) {
    if (const std::optional<int> portal = maze_.portalAt(cell)) {
        paintPortal(painter_, atlas_.centre(cell), *portal, inks_);
    }
    for (const Way way : ways) {
        if (maze_.hasLink(cell, way)) {
            paintLink(painter_, atlas_.centre(cell), way, inks_);
        }
    }
    if (legible_ && maze_.hasPassage(cell)) {
        paintLinkLabels(cell);
    }
}

void MazePainter::paintLinkLabels(Cell cell) {
    std::vector<std::pair<Way, Way>> corners{{Way::Left, Way::Down}, {Way::Left, Way::Up}};
    // The symbols of links between layers take the corners on the right.
    for (const auto& [way, row] : {std::pair(Way::Out, Way::Down), {Way::In, Way::Up}}) {
        if (!maze_.hasLink(cell, way)) {
            corners.emplace_back(Way::Right, row);
        }
    }
    for (const Way way : ways) {
        if (!maze_.hasLink(cell, way) || corners.empty()) {
            continue;
        }
        // Clear of bristles, then of chevrons, and then near its own symbol.
        const auto clearest = std::ranges::min_element(corners, {}, [&](const auto& corner) {
            const auto [column, row] = corner;
            const bool beside = column == way || row == (way == Way::In ? Way::Up : Way::Down);
            return std::tuple(maze_.face(cell, column) == Face::Sticky ||
                                  maze_.face(cell, row) == Face::Sticky,
                              maze_.hasLink(cell, row), !beside);
        });
        const QPointF corner = unitOf(clearest->first) + unitOf(clearest->second);
        corners.erase(clearest);
        const QString label = linkLabel(maze_.shape(), cell, way).text();
        painter_.setPen(inks_.link);
        painter_.setFont(mazeFont(9, QFont::Bold));
        const double half = QFontMetricsF(painter_.font()).horizontalAdvance(label) / 2;
        const QPointF offset(corner.x() * (17.5 - half), corner.y() * 13.8);
        painter_.drawText(atlas_.centre(cell) + offset + QPointF(-half, 3.2), label);
    }
}

void MazePainter::paintWalls(Cell cell, const QRectF& area) {
    for (const Way side : sides) {
        if (!maze_.hasWall(cell, side)) {
            continue;
        }
        // A wall is drawn from the cell that it faces, unless that one is outside the patch.
        const QPointF centre = atlas_.centre(cell);
        const QPointF behind = centre + unitOf(side) * Atlas::cellSide;
        const Face face = maze_.face(cell, side);
        if (face == Face::Sticky || face == Face::Diode) {
            paintWall(painter_, centre, side, face == Face::Sticky ? Wall::Sticky : Wall::Diode,
                      inks_);
        } else if (face == Face::Bounce && (side == Way::Right || side == Way::Down)) {
            paintWall(painter_, centre, side, Wall::Bounce, inks_);
        } else if (!area.contains(behind)) {
            paintWall(painter_, behind, opposite(side),
                      face == Face::Bounce       ? Wall::Bounce
                      : face == Face::StickyBack ? Wall::Sticky
                                                 : Wall::Diode,
                      inks_);
        }
    }
}

void MazePainter::fillCell(Cell cell, const QColor& colour, double inset) {
    painter_.fillRect(atlas_.cellRect(cell) - (QMarginsF() + inset), colour);
}

void MazePainter::paintNumber(Cell cell, const QColor& colour) {
    const int number = maze_.number(cell);
    if (cell == maze_.goal()) {
        paintGoal(painter_, atlas_.centre(cell), colour);
    } else if (number > 0) {
        painter_.setPen(colour);
        painter_.setFont(number < 10 ? numberFont_
                                     : mazeFont(number < 100 ? 19 : 14, QFont::Medium));
        paintCentred(atlas_.centre(cell), QString::number(number));
    }
}

void MazePainter::paintCentred(QPointF centre, const QString& text) {
    if (!legible_) {
        return;
    }
    // Digits are of one width, and stand on the baseline.
    const QFontMetricsF metrics(painter_.font());
    painter_.drawText(
        centre + QPointF(-metrics.horizontalAdvance(u'0') * static_cast<double>(text.size()),
                         painter_.font().pixelSize() * 0.72) /
                     2,
        text);
}

void MazePainter::paintTrail(std::span<const Cell> path, const QPen& pen, double bow) {
    constexpr double clearance = 14;
    for (std::size_t step = 1; step < path.size(); ++step) {
        if (maze_.shape().boardOf(path[step - 1]) != maze_.shape().boardOf(path[step])) {
            continue;
        }
        const QLineF chord(atlas_.centre(path[step - 1]), atlas_.centre(path[step]));
        const QPointF control =
            chord.center() - quarterTurned(normalised(chord.p2() - chord.p1())) * bow *
                                 std::min(14 + chord.length() / 9, 42.0);
        const QPointF arrival = normalised(chord.p2() - control);
        const QPointF tip = chord.p2() - arrival * clearance;
        const double head = 4 + 2 * pen.widthF();
        QPainterPath arc(chord.p1() + normalised(control - chord.p1()) * clearance);
        arc.quadTo(control, tip - arrival * head / 2);
        painter_.strokePath(arc, pen);
        paintArrowhead(painter_, tip, arrival, head, pen.color());
    }
}

void MazePainter::paintSteps(std::span<const Cell> path, const QColor& colour) {
    painter_.setFont(mazeFont(11, QFont::Bold));
    const double digit = QFontMetricsF(painter_.font()).horizontalAdvance(u'0');
    for (std::size_t step = 1; step < path.size(); ++step) {
        const QString text = QString::number(step);
        const QRectF tag(atlas_.cellRect(path[step]).topLeft() - QPointF(4, 2),
                         QSizeF(digit * static_cast<double>(text.size()) + 3, 11.5));
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colour);
        painter_.drawRoundedRect(tag, 3, 3);
        painter_.setPen(inks_.paper);
        paintCentred(tag.center(), text);
    }
}

void MazePainter::paintJump(Cell from, Way side, const QColor& colour) {
    const std::vector<Waypoint> points = waypointsOf(maze_, atlas_, from, side, 14);
    if (points.empty()) {
        return;
    }
    // The token keeps to its left, clear of the numbers and of its own way back.
    const auto lane = [](Way heading) { return -quarterTurned(unitOf(heading)) * 13; };
    QPolygonF line;
    line << atlas_.centre(from) + lane(side);
    painter_.setPen(Qt::NoPen);
    painter_.setBrush(colour);
    for (const Waypoint& point : points) {
        line << point.at + lane(point.heading);
        if (point.kind == Waypoint::Kind::Bounce) {
            line << point.at - lane(point.heading);
        } else if (point.kind == Waypoint::Kind::Step && &point != &points.back()) {
            painter_.drawEllipse(line.back(), 2.8, 2.8);
        }
    }
    painter_.setPen(roundPen(colour, 2));
    painter_.drawPolyline(line);
    const QPointF heading = unitOf(points.back().heading);
    paintArrowhead(painter_, line.back() + heading * 5, heading, 9, colour);
}

void fitInto(QPainter& painter, const QRectF& area, const QRectF& box) {
    const double scale = std::min(box.width() / area.width(), box.height() / area.height());
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-area.center());
}

QPolygonF routeOf(const Maze& maze, const Atlas& atlas, Cell from, Way side) {
    QPolygonF route;
    route << atlas.centre(from);
    for (const Waypoint& point : waypointsOf(maze, atlas, from, side, 8)) {
        route << point.at;
    }
    return route << atlas.centre(jump(maze, from, side).cell());
}

} // namespace puzzlebox::maze
