#pragma once

#include "ui/games/maze/camera.h"
#include "ui/games/maze/maze_view_model.h"

#include <QWidget>

namespace puzzlebox::ui::maze {

/// The whole maze in small, with the part that the board shows. Clicking or dragging moves that.
class Overview : public QWidget {
    Q_OBJECT

public:
    Overview(const MazeViewModel& model, Camera& camera);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void fitHeight();
    QTransform fromAtlas() const;

    const MazeViewModel& model_;
    Camera& camera_;
};

} // namespace puzzlebox::ui::maze
