#pragma once

#include "ui/games/minecube/board/overlay.h"
#include "ui/games/minecube/scene/player_input.h"
#include "ui/models/services.h"

#include <QVariantAnimation>
#include <QWidget>

namespace puzzlebox::ui::minecube {

/// The map in 3D, from an orbit or from the player's own cell. It draws only when something
/// changed.
class Viewport : public QWidget {
    Q_OBJECT

public:
    Viewport(Services& services, Scene& scene, PlayerInput& input);

    void setFirstPerson(bool firstPerson);
    /// Where the camera looks, or will once it has turned.
    Gaze gaze() const { return firstPerson_ ? standing_ : orbit_; }
    Lens lens() const;
    /// By quarters of a turn, to the left.
    void turn(int quarters);
    void zoomBy(double factor);
    bool followsPlayer() const { return followsPlayer_; }
    void setFollowsPlayer(bool follows);
    void resetCamera();

signals:
    void gazeChanged();
    /// The driver drew nothing.
    void failed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QRectF freeArea() const;
    QVector3D shownPlayer() const;
    void followPlayer();
    void setGaze(Gaze gaze);
    void redraw();
    QSize renderedSize() const;
    void paintFrame(QPainter& painter);
    std::vector<KeyHint> keyHints() const;
    std::optional<Cell> hintAt(QPointF point) const;
    std::vector<Cell> cellsAt(QPointF point) const;
    void click(const QMouseEvent& event);

    Services& services_;
    Scene& scene_;
    PlayerInput& input_;
    std::shared_ptr<CubeRenderer> renderer_;
    bool firstPerson_ = false;
    bool followsPlayer_ = false;
    Gaze orbit_ = orbitGaze;
    Gaze standing_;
    double zoom_ = 1;
    /// The player's point, and how many degrees the picture lags behind the gaze.
    QVariantAnimation stride_;
    QVariantAnimation turning_;

    QPixmap backdrop_;
    QPixmap frame_;
    bool frameIsStale_ = true;
    std::vector<std::pair<QRectF, Cell>> hintPlaces_;

    QPointF pressedAt_;
    std::optional<QPointF> draggedTo_;
    /// Where the last click selected a cell; another there selects the one behind it.
    std::optional<QPointF> selectedAt_;
};

} // namespace puzzlebox::ui::minecube
