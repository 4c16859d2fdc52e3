#pragma once

#include <QTransform>
#include <QVariantAnimation>

namespace puzzlebox::ui::maze {

/// Which part of the atlas the board shows. It never leaves the maze.
class Camera : public QObject {
    Q_OBJECT

public:
    explicit Camera(QObject* parent);

    /// Shows all of `bounds` if its numbers can then be read, and else the cells around `focus`.
    void reset(const QRectF& bounds, QPointF focus);
    void setViewport(const QRectF& viewport, QPointF focus);

    /// From the atlas to the widget.
    QTransform transform() const;
    QRectF visibleArea() const { return transform().inverted().mapRect(viewport_); }
    bool showsAll() const { return scale_ <= fittingScale(); }

    /// `anchor` is the point of the widget that stays in place.
    void zoomBy(double factor, QPointF anchor);
    void zoomBy(double factor) { zoomBy(factor, viewport_.center()); }
    /// Between the whole maze and a close view of `focus`.
    void toggleFit(QPointF focus);
    void panBy(QPointF pixels);
    void centreOn(QPointF point);
    /// Glides just far enough to show `area`, and above all `focus`.
    void reveal(const QRectF& area, const QRectF& focus, int milliseconds);

signals:
    void changed();

private:
    double fittingScale() const;
    void place(double scale, QPointF centre);

    QRectF bounds_;
    QRectF viewport_;
    double scale_ = 1;
    QPointF centre_;
    /// Until the player zooms, the scale follows the size of the window.
    bool zoomed_ = false;
    QVariantAnimation glide_;
};

} // namespace puzzlebox::ui::maze
