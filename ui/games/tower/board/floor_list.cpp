#include "ui/games/tower/board/floor_list.h"

#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox::ui::tower {

FloorList::FloorList(Scene& scene) : scene_(scene) {
    setObjectName("floors");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    connect(&scene, &Scene::changed, this, qOverload<>(&QWidget::update));
    withLanguage(this, [this] {
        setAccessibleName(Message(PHRASE("tower", "Floors")).text());
        setToolTip(tr("Click to look at a floor; double-click to teleport."));
    });
}

QRectF FloorList::storey(int floor) const {
    const int pitch = std::min(height() / scene_.tower().floorCount(), 44);
    const int space = pitch > 28 ? 4 : 1;
    return QRectF(0, height() - (floor + 1) * pitch + space, width(), pitch - space)
        .adjusted(0.5, 0.5, -0.5, -0.5);
}

void FloorList::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Tower& tower = scene_.tower();
    for (int floor = 0; floor < tower.floorCount(); ++floor) {
        const QRectF box = storey(floor);
        const bool shown = floor == scene_.shownFloor();
        const bool known = scene_.canLookAt(floor);
        painter.setPen(
            QPen(shown ? theme().accent : theme().line, 1, known ? Qt::SolidLine : Qt::DashLine));
        painter.setBrush(shown ? theme().accentFill : known ? theme().page : theme().card);
        painter.drawRoundedRect(box, controlRadius, controlRadius);
        painter.setPen(shown ? theme().accent : known ? theme().text : theme().muted);
        painter.setFont(sizedFont(14, shown ? QFont::Bold : QFont::Normal));
        painter.drawText(box.adjusted(12, -4, 0, 4), Qt::AlignVCenter,
                         QString::number(floor + 1) + 'F');

        const double size = std::min(box.height() - 2, 30.0);
        const QRectF badge =
            squareAround({box.right() - 6 - size / 2, box.center().y()}, size).toRect();
        if (floor == scene_.state().floor()) {
            paintSprite(painter, "hero", badge);
        } else if (floor + 1 == tower.floorCount()) {
            paintThing(painter, tower, Tile::monster(tower.boss()), badge);
        }
    }
}

void FloorList::mousePressEvent(QMouseEvent* event) {
    for (int floor = 0; floor < scene_.tower().floorCount(); ++floor) {
        if (storey(floor).contains(event->position())) {
            scene_.lookAt(floor);
        }
    }
}

void FloorList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (storey(scene_.shownFloor()).contains(event->position())) {
        emit teleportRequested();
    }
}

} // namespace puzzlebox::ui::tower
