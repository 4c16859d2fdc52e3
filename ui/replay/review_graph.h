#pragma once

#include "core/coaching/review.h"
#include "core/services/replay_controller.h"

#include <QWidget>

namespace puzzlebox::ui {

/// A game along the replay's axis: its phases, or the review's value at each frame. Clicking or
/// dragging seeks.
class ReviewGraph : public QWidget {
    Q_OBJECT

public:
    /// `review` must outlive the graph; call `redraw` when it changes.
    ReviewGraph(const Review& review, ReplayController& replay,
                std::function<QColor(int)> splitColour);

    /// Left and right of the axis.
    static constexpr QMargins axisMargins{52, 0, 8, 0};

    QSize sizeHint() const override { return {400, 96}; }
    void redraw();
    void setShowsPhases(bool phases);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plotArea() const;
    double xOf(int frame) const;
    void paintCurve(QPainter& painter) const;
    void paintPhases(QPainter& painter) const;

    const Review& review_;
    ReplayController& replay_;
    std::function<QColor(int)> splitColour_;
    bool showsPhases_ = false;
    /// All but the cursor, which moves sixty times a second over thousands of points.
    QPixmap picture_;
};

} // namespace puzzlebox::ui
