#pragma once

#include "ui/games/tower/board/scene.h"

#include <QWidget>

namespace puzzlebox::ui::tower {

/// The tower from the side, one storey a floor. A click looks at a floor, and a double click
/// teleports there.
class FloorList : public QWidget {
    Q_OBJECT

public:
    explicit FloorList(Scene& scene);

    QRectF storey(int floor) const;

signals:
    void teleportRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    Scene& scene_;
};

} // namespace puzzlebox::ui::tower
