#pragma once

#include "ui/games/minecube/scene/player_input.h"

#include <QMouseEvent>

namespace puzzlebox::ui::minecube {

/// A view in which each cell has a place of its own. It turns the pointer into hovering and clicks.
class CellView : public QWidget {
    Q_OBJECT

public:
    CellView(Scene& scene, PlayerInput& input);

    virtual std::optional<Cell> cellAt(QPointF point) const = 0;

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    Scene& scene() const { return scene_; }
    PlayerInput& input() const { return input_; }

private:
    Scene& scene_;
    PlayerInput& input_;
    QPointF pressedAt_;
};

} // namespace puzzlebox::ui::minecube
