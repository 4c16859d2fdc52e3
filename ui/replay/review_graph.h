#pragma once

#include "core/coaching/review.h"

#include <QWidget>

namespace puzzlebox::ui {

/// A review's value at each frame, over its key moments. Clicking or dragging seeks.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    /// `review` must outlive the graph; call `redraw` when it changes.
    ReviewGraph(const Review& review, int lastFrame);

    QSize sizeHint() const override { return {400, 96}; }
    void redraw();
    void setFrame(int frame);

signals:
    void sought(int frame);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(int frame) const;
    void paintCurve(QPainter& painter) const;

    const Review& review_;
    int lastFrame_;
    int frame_ = 0;
    /// All but the cursor, which moves sixty times a second over thousands of points.
    QPixmap picture_;
};

} // namespace puzzlebox::ui
