#pragma once

#include "ui/games/minecube/scene/scene.h"

#include <QMouseEvent>
#include <QWheelEvent>

namespace puzzlebox::ui::minecube {

/// Every floor in small, with the three in view framed. A click or the wheel picks others.
class FloorStack : public QWidget {
    Q_OBJECT

public:
    explicit FloorStack(Scene& scene);

    QRectF slotOf(int floor) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    Scene& scene_;
};

} // namespace puzzlebox::ui::minecube
