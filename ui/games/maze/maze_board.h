#pragma once

#include "ui/board/board_card.h"
#include "ui/games/maze/camera.h"
#include "ui/games/maze/play_painter.h"
#include "ui/models/services.h"

#include <QPainterPath>

namespace puzzlebox::ui::maze {

/// The maze on screen. Dragging pans it, and the wheel zooms.
class MazeBoard : public BoardCard {
    Q_OBJECT

public:
    MazeBoard(Services& services, MazeViewModel& model, Camera& camera);

    /// In the widget's coordinates.
    QPointF centreOf(Cell cell) const { return camera_.transform().map(atlas().centre(cell)); }
    /// In the atlas's; on the way to its cell while it travels.
    QPointF tokenCentre() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    const Atlas& atlas() const { return model_.atlas(); }
    std::optional<Cell> cellAt(QPointF point) const;
    bool isTravelling() const { return travel_.state() == QAbstractAnimation::Running; }

    void showNewMaze();
    void followToken();
    QPolygonF routeSince(int frame) const;
    void lookAt(Cell cell);
    const QPixmap& figures();

    Services& services_;
    MazeViewModel& model_;
    Camera& camera_;
    /// The numbers and walls in view, which take far longer to draw than all the rest.
    QPixmap figures_;
    QTransform figuresTransform_;
    /// Empty after a change of game, so that the token does not travel between two.
    std::optional<int> shownFrame_;
    QPainterPath route_;
    QVariantAnimation travel_;
    std::optional<QPointF> grip_;
    bool dragging_ = false;
};

} // namespace puzzlebox::ui::maze
