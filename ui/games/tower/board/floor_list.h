#pragma once

#include "ui/games/tower/board/sprites.h"

#include <QPainter>
#include <QTimer>
#include <QWidget>

namespace puzzlebox::ui::tower {

/// Every floor as a small map, the lowest at the bottom. A click, or a pointer that rests on one,
/// chooses it.
class FloorList : public QWidget {
    Q_OBJECT

public:
    FloorList();

    /// `tower` must last until the next call. Places that are not `inReach` are dimmed; with an
    /// empty list, none is.
    void present(const Tower& tower, const State& state, std::vector<bool> inReach, int shownFloor);
    QRectF storey(int floor) const;

signals:
    void chosen(int floor);
    void pointedAt(int floor);
    void teleportRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    std::optional<int> floorUnder(QPointF point) const;
    void paintMap(QPainter& painter, int floor) const;

    const Tower* tower_ = nullptr;
    State state_;
    std::vector<bool> inReach_;
    int shownFloor_ = 0;
    std::optional<int> pointed_;
    /// A pointer on its way to the board crosses other floors.
    QTimer dwell_;
};

} // namespace puzzlebox::ui::tower
