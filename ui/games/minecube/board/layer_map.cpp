#include "ui/games/minecube/board/layer_map.h"

#include "core/base/divided_up.h"
#include "ui/games/minecube/board/overlay.h"
#include "ui/theme/watch.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

constexpr double captionHeight = 22;

} // namespace

LayerMap::LayerMap(Scene& scene, PlayerInput& input, std::optional<int> layer)
    : CellView(scene, input), layer_(layer) {
    connect(&input, &PlayerInput::headingChanged, this, qOverload<>(&QWidget::update));
    withLanguage(this, [this] { setAccessibleName(tr("Flat map")); });
}

void LayerMap::setLayer(int layer) {
    layer_ = layer;
    update();
}

Coord LayerMap::turnedSize() const {
    const Coord size = scene().grid().size;
    return offset(input().directionOf(Way::Forward)).x == 0 ? size : Coord{size.z, size.y, size.x};
}

Coord LayerMap::turned(Coord at) const {
    const Coord size = scene().grid().size;
    const auto along = [&](Way way) {
        const Coord step = offset(input().directionOf(way));
        return step.x != 0 ? (step.x > 0 ? at.x : size.x - 1 - at.x)
                           : (step.z > 0 ? at.z : size.z - 1 - at.z);
    };
    return {along(Way::Right), at.y, along(Way::Back)};
}

LayerMap::Arrangement LayerMap::arrangement() const {
    constexpr double widestPitch = 56;
    const Coord size = turnedSize();
    const int count = layer_ ? 1 : size.y;
    const QPointF between = layer_ ? QPointF() : QPointF(gap::medium, captionHeight);
    const QRectF area = contentsRect();
    Arrangement best;
    for (int columns = 1; columns <= count; ++columns) {
        const int rows = dividedUp(count, columns);
        const double pitch =
            std::floor(std::min({(area.width() / columns - between.x()) / size.x,
                                 (area.height() / rows - between.y()) / size.z, widestPitch}));
        if (pitch >= best.pitch) {
            const QPointF stride = QPointF(size.x, size.z) * pitch + between;
            const QPointF whole(stride.x() * columns - between.x(),
                                stride.y() * rows - 2 * between.y());
            best = {columns, pitch, stride, (area.center() - whole / 2).toPoint()};
        }
    }
    return best;
}

QRectF LayerMap::squareOf(const Arrangement& places, Coord at) const {
    if (layer_ && at.y != layer_) {
        return {};
    }
    const QPoint slot = layer_ ? QPoint() : QPoint(at.y % places.columns, at.y / places.columns);
    const QPointF corner = places.origin +
                           QPointF(slot.x() * places.stride.x(), slot.y() * places.stride.y()) +
                           QPointF(turned(at).x, turned(at).z) * places.pitch;
    return {corner, QSizeF(places.pitch, places.pitch)};
}

QRectF LayerMap::squareOf(Cell cell) const {
    return squareOf(arrangement(), scene().grid().coord(cell));
}

void LayerMap::paintPath(QPainter& painter, const std::vector<Cell>& cells, const QPen& pen,
                         double shift) const {
    const Arrangement places = arrangement();
    painter.setPen(pen);
    // Only across the gap between two squares, so that no number is crossed.
    for (std::size_t index = 1; index < cells.size(); ++index) {
        const Coord from = scene().grid().coord(cells[index - 1]);
        const Coord to = scene().grid().coord(cells[index]);
        const QLineF step(squareOf(places, from).center(), squareOf(places, to).center());
        if (from.y == to.y && !step.isNull()) {
            painter.drawLine(
                QLineF(step.pointAt(0.36), step.pointAt(0.64)).translated(shift, shift));
        }
    }
}

void LayerMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& colours = layer_ ? theme() : darkTheme();
    const Grid grid = scene().grid();
    const Arrangement places = arrangement();
    const Coord player = grid.coord(scene().sight().player());
    if (!layer_) {
        painter.drawPixmap(0, 0, backdropOf(*this, backdrop_));
        for (int y = 0; y < grid.size.y; ++y) {
            painter.setPen(y == player.y ? colours.warning : colours.muted);
            painter.setFont(sizedFont(12, y == player.y ? QFont::Bold : QFont::Normal));
            painter.drawText(squareOf(places, {0, y, 0}).topLeft() + QPointF(2, -4),
                             Message(floorPhrase, y + 1).text());
        }
    }
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (const QRectF square = squareOf(places, grid.coord(cell)); !square.isEmpty()) {
            paintSquare(painter, square.adjusted(1, 1, -1, -1), scene().faces()[cell]);
        }
    }
    // A whole trail would look like minus signs between the numbers.
    constexpr std::ptrdiff_t lastSteps = 3;
    const std::vector<Cell>& trail = scene().trail();
    paintPath(painter, {trail.end() - std::min(lastSteps, std::ssize(trail)), trail.end()},
              QPen(darkTheme().warning, 2), 0);
    paintPath(painter, scene().shortestRoute(), QPen(colours.good, 2), 4);

    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colours.warning, 1, Qt::DashLine));
    for (const Direction direction : {Direction::YPlus, Direction::YMinus}) {
        if (const Coord beside = player + offset(direction);
            grid.contains(beside) && !squareOf(places, beside).isEmpty()) {
            painter.drawRoundedRect(squareOf(places, beside).adjusted(1.5, 1.5, -1.5, -1.5), 3, 3);
        }
    }
    if (const QRectF cursor = squareOf(places, grid.coord(scene().cursor()));
        !cursor.isEmpty() && !scene().faces()[scene().cursor()].target) {
        painter.setPen(QPen(colours.text, 2));
        painter.drawRoundedRect(cursor.adjusted(1, 1, -1, -1), 4, 4);
    }
}

std::optional<Cell> LayerMap::cellAt(QPointF point) const {
    const Grid grid = scene().grid();
    const Arrangement places = arrangement();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        if (squareOf(places, grid.coord(cell)).contains(point)) {
            return cell;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::ui::minecube
