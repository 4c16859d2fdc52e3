#include "ui/games/minecube/board/floor_stack.h"

#include "ui/theme/icons.h"
#include "ui/theme/paint_word.h"
#include "ui/theme/watch.h"

#include <QPainter>
#include <Qt>

namespace puzzlebox::ui::minecube {

FloorStack::FloorStack(Scene& scene) : scene_(scene) {
    setObjectName("stack");
    setFixedWidth(118);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    setCursor(Qt::PointingHandCursor);
    withLanguage(this, [this] { setAccessibleName(tr("All floors")); });
    connect(&scene, &Scene::changed, this, qOverload<>(&QWidget::update));
    connect(&scene, &Scene::floorChanged, this, qOverload<>(&QWidget::update));
}

QRectF FloorStack::slotOf(int floor) const {
    const int floors = scene_.grid().size.y;
    const double pitch = std::min((height() - 4.0) / floors, 72.0);
    return {1, (height() + pitch * floors) / 2 - pitch * (floor + 1), width() - 2.0, pitch};
}

void FloorStack::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Grid grid = scene_.grid();
    const Sight sight = scene_.sight();
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const Coord at = grid.coord(cell);
        const QRectF map = slotOf(at.y).adjusted(28, 5, -6, -5);
        const double row = map.height() / grid.size.z;
        const double column = (map.width() - 14) / grid.size.x;
        const QPointF corner =
            map.topLeft() +
            QPointF(column * at.x + 14.0 * (grid.size.z - 1 - at.z) / grid.size.z, row * at.z);
        const Face& face = scene_.faces()[cell];
        const bool lit = face.target || face.evidence || face.inArea;
        painter.fillRect(QRectF(corner, QSizeF(column - 1, std::max(row - 1, 1.0))),
                         lit ? outlineOf(face).color() : colourOf(face));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int floor = 0; floor < grid.size.y; ++floor) {
        const bool own = floor == grid.coord(sight.player()).y;
        const bool exit = sight.exit() && floor == grid.coord(*sight.exit()).y;
        const QPointF label(15, slotOf(floor).center().y() - (exit ? 7 : 0));
        paintWord(painter, label, QString::number(floor + 1), sizedFont(14, QFont::Bold),
                  own ? darkTheme().warning : darkTheme().muted);
        if (exit) {
            paintIcon(painter, "star", squareAround(label + QPointF(0, 15), 13), darkTheme().good);
        }
    }
    painter.setPen(QPen(darkTheme().accent, 1.5));
    const int middle = scene_.shownFloor();
    painter.drawRoundedRect(slotOf(std::max(middle - 1, 0)) |
                                slotOf(std::min(middle + 1, grid.size.y - 1)),
                            controlRadius, controlRadius);
}

void FloorStack::mousePressEvent(QMouseEvent* event) {
    for (int floor = 0; floor < scene_.grid().size.y; ++floor) {
        if (slotOf(floor).contains(event->position())) {
            scene_.showFloor(floor);
        }
    }
}

void FloorStack::wheelEvent(QWheelEvent* event) {
    scene_.showFloor(scene_.shownFloor() + event->angleDelta().y() / 120);
}

} // namespace puzzlebox::ui::minecube
