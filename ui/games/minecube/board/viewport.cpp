#include "ui/games/minecube/board/viewport.h"

#include "ui/theme/watch.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace puzzlebox::ui::minecube {
namespace {

void animate(QVariantAnimation& animation, const QVariant& from, const QVariant& to, int duration) {
    animation.stop();
    animation.setStartValue(from);
    animation.setEndValue(to);
    animation.setDuration(duration);
    animation.setEasingCurve(QEasingCurve::OutCubic);
    animation.start();
}

QVariant valueOf(const QVariantAnimation& animation) {
    return animation.state() == QAbstractAnimation::Running ? animation.currentValue()
                                                            : animation.endValue();
}

} // namespace

Viewport::Viewport(Services& services, Scene& scene, PlayerInput& input)
    : services_(services), scene_(scene), input_(input) {
    setObjectName("viewport");
    setMouseTracking(true);
    connect(&scene, &Scene::pointerMoved, this, qOverload<>(&QWidget::update));
    withLanguage(this, [this] { setAccessibleName(tr("3D map")); });
    for (QVariantAnimation* animation : {&stride_, &turning_}) {
        connect(animation, &QVariantAnimation::valueChanged, this, &Viewport::redraw);
        connect(animation, &QVariantAnimation::finished, this, &Viewport::redraw);
    }
    connect(&scene, &Scene::changed, this, &Viewport::redraw);
    connect(&scene, &Scene::playerMoved, this, &Viewport::followPlayer);
    connect(&scene, &Scene::restarted, this, [this] { hintPlaces_.clear(); });
    connect(&input, &PlayerInput::headingChanged, this, &Viewport::redraw);
    connect(&services.preferences, &Preferences::changed, this, &Viewport::redraw);
    followPlayer();
}

void Viewport::redraw() {
    frameIsStale_ = true;
    update();
}

QVector3D Viewport::shownPlayer() const {
    return valueOf(stride_).value<QVector3D>();
}

void Viewport::followPlayer() {
    const QVector3D now = pointOf(scene_.grid().coord(scene_.sight().player()));
    const bool oneStep =
        isVisible() && (now - stride_.endValue().value<QVector3D>()).lengthSquared() == 1;
    animate(stride_, shownPlayer(), now, oneStep ? services_.motion(120) : 0);
    selectedAt_.reset();
}

void Viewport::setFirstPerson(bool firstPerson) {
    if (std::exchange(firstPerson_, firstPerson) != firstPerson) {
        // Forward stays forward.
        setGaze(firstPerson ? Gaze{orbit_.turned(0), -8}
                            : Gaze{standing_.turned(0) + orbitGaze.yaw, orbit_.pitch});
    }
}

void Viewport::setGaze(Gaze gaze) {
    gaze.pitch = std::clamp(gaze.pitch, -88.0F, 88.0F);
    (firstPerson_ ? standing_ : orbit_) = gaze;
    selectedAt_.reset();
    redraw();
    emit gazeChanged();
}

void Viewport::turn(int quarters) {
    const float shown = gaze().yaw + valueOf(turning_).toFloat();
    setGaze(
        {firstPerson_ ? gaze().turned(quarters) : gaze().yaw + static_cast<float>(90 * quarters),
         gaze().pitch});
    animate(turning_, shown - gaze().yaw, 0.0F, services_.motion(150));
}

void Viewport::zoomBy(double factor) {
    zoom_ = std::clamp(zoom_ * factor, 0.5, 4.0);
    redraw();
}

void Viewport::setFollowsPlayer(bool follows) {
    followsPlayer_ = follows;
    redraw();
}

void Viewport::resetCamera() {
    zoom_ = 1;
    followsPlayer_ = false;
    setGaze(firstPerson_ ? Gaze{} : orbitGaze);
}

QRectF Viewport::freeArea() const {
    return contentsRect().isEmpty() ? rect() : contentsRect();
}

Lens Viewport::lens() const {
    const Gaze shown{gaze().yaw + valueOf(turning_).toFloat(), gaze().pitch};
    if (firstPerson_) {
        return Lens::standing(shownPlayer(), shown, size());
    }
    Grid fitted = scene_.grid();
    const int radius = scene_.filter().focusRadius;
    if (radius > 0) {
        // All that is left to see is around the player, so the camera goes there.
        const int side = 2 * radius + 2;
        fitted.size = {std::min(fitted.size.x + 1, side), std::min(fitted.size.y + 1, side),
                       std::min(fitted.size.z + 1, side)};
    }
    const QVector3D middle = (pointOf(fitted.size) - QVector3D(1, 1, 1)) / 2;
    // Zooming in closes in on the player.
    const auto share =
        static_cast<float>(followsPlayer_ || radius > 0 ? 1 : std::clamp(2 - 2 / zoom_, 0.0, 1.0));
    return Lens::orbiting(fitted, middle + (shownPlayer() - middle) * share, shown,
                          static_cast<float>(zoom_), size(), freeArea());
}

std::vector<KeyHint> Viewport::keyHints() const {
    std::vector<KeyHint> hints;
    for (const Way way : ways) {
        const Result<Cell> cell = scene_.sight().destination(input_.directionOf(way));
        const QString key = services_.keys.keyText(key::steps[static_cast<int>(way)]);
        if (input_.isPlaying() && cell && !key.isEmpty()) {
            hints.push_back({*cell, key});
        }
    }
    return hints;
}

/// Reading a 4K picture back from the driver is slow, so the cubes of a moving camera have fewer
/// pixels.
QSize Viewport::renderedSize() const {
    constexpr double mostWhileMoving = 1'500'000;
    const bool moving = draggedTo_ || turning_.state() == QAbstractAnimation::Running;
    const double scale = std::sqrt(mostWhileMoving / frame_.width() / frame_.height());
    return moving && scale < 1 ? frame_.size() * scale : frame_.size();
}

void Viewport::paintFrame(QPainter& painter) {
    const Lens view = lens();
    const Grid grid = scene_.grid();
    const std::vector<Face>& faces = scene_.faces();
    const std::vector<Block> blocks = blocksOf(scene_, view, shownPlayer());
    const QVector3D underfoot(0, firstPerson_ ? -0.3F : 0, 0);
    Overlay overlay(painter, view);
    overlay.paintWalls(grid, shownPlayer());
    if (services_.preferences.get(showsTrail)) {
        // The last few steps stand out; a whole game's would bury the numbers.
        constexpr std::ptrdiff_t recent = 7;
        const std::vector<Cell> trail = scene_.trail();
        const bool reviewed = scene_.position().session().isOver();
        overlay.paintPath(grid, trail,
                          QPen(translucent(darkTheme().warning, reviewed ? 0.5 : 0.18), 1.5),
                          underfoot);
        overlay.paintPath(grid, {trail.end() - std::min(recent, std::ssize(trail)), trail.end()},
                          QPen(translucent(darkTheme().warning, firstPerson_ ? 0.2 : 0.6), 2),
                          underfoot);
    }

    std::vector<Cube> cubes;
    std::ranges::transform(blocks, std::back_inserter(cubes),
                           [&](const Block& block) { return cubeOf(block, faces[block.cell]); });
    if (!cubes.empty()) {
        renderer_ = renderer_ ? renderer_ : CubeRenderer::shared();
        const QImage picture =
            renderer_->render(cubes, view.worldToClip(), view.eye(), renderedSize());
        if (picture.isNull()) {
            emit failed();
        }
        painter.drawImage(rect(), picture);
    }

    overlay.paintPath(grid, scene_.shortestRoute(), QPen(darkTheme().good, 2, Qt::DashLine),
                      underfoot + QVector3D(0.07F, 0.07F, 0.07F));
    for (const Block& block : blocks) {
        const Face& face = faces[block.cell];
        if (const QPen pen = outlineOf(face); pen != Qt::NoPen && !face.player) {
            overlay.paintRing(block.centre, pen);
        }
    }
    if (const Face& selected = faces[scene_.cursor()];
        !selected.player && !selected.target && !scene_.isOver()) {
        overlay.paintRing(pointOf(grid.coord(scene_.cursor())), QPen(Qt::white, 1.5));
    }
    overlay.paintSymbols(blocks, faces);
    hintPlaces_ = overlay.paintKeyHints(keyHints(), scene_);
    overlay.paintAxes(freeArea().bottomLeft() + QPointF(36, -36));
    if (firstPerson_) {
        overlay.paintHeadUp(freeArea(), QRectF(rect()).center(), faces[scene_.sight().player()]);
    }
}

void Viewport::paintEvent(QPaintEvent* /*event*/) {
    frameIsStale_ |= frame_.size() != backdropOf(*this, backdrop_).size();
    if (std::exchange(frameIsStale_, false)) {
        frame_ = backdrop_;
        QPainter painter(&frame_);
        painter.setRenderHint(QPainter::Antialiasing);
        // Keeps the backdrop's round corners.
        painter.setClipRect(rect().marginsRemoved(QMargins() + cardRadius / 3));
        paintFrame(painter);
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, frame_);
    if (const std::optional<Cell> hovered = scene_.hovered()) {
        const Lens view = lens();
        painter.setRenderHint(QPainter::Antialiasing);
        Overlay(painter, view)
            .paintRing(pointOf(scene_.grid().coord(*hovered)),
                       QPen(translucent(Qt::white, 0.45), 1));
    }
}

std::optional<Cell> Viewport::hintAt(QPointF point) const {
    const auto found = std::ranges::find_if(
        hintPlaces_, [&](const auto& place) { return place.first.contains(point); });
    return found == hintPlaces_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Cell> Viewport::cellsAt(QPointF point) const {
    const Lens view = lens();
    std::vector<Cell> cells =
        cellsUnder(point, blocksOf(scene_, view, shownPlayer()), scene_, view);
    if (const std::optional<Cell> hinted = hintAt(point)) {
        std::erase(cells, *hinted);
        cells.insert(cells.begin(), *hinted);
    }
    return cells;
}

void Viewport::click(const QMouseEvent& event) {
    const QPointF point = event.position();
    std::vector<Cell> cells = cellsAt(point);
    const bool again = selectedAt_ && (point - *selectedAt_).manhattanLength() < 6;
    const auto selected = again ? std::ranges::find(cells, scene_.cursor()) : cells.end();
    if (cells.empty()) {
        return;
    }
    // Among many cubes, only a click on the cube itself may risk a life.
    const QVector3D first = pointOf(scene_.grid().coord(cells.front()));
    const bool sure = hintAt(point) == cells.front() || lens().hits(point, first, 0.3F) ||
                      scene_.faces()[cells.front()].clue;
    if (event.button() == Qt::RightButton) {
        input_.mark(selected != cells.end() ? *selected : cells.front());
    } else if (sure && !event.modifiers().testFlag(Qt::ShiftModifier) &&
               (scene_.faces()[cells.front()].reachable ||
                scene_.faces()[cells.front()].kind != Face::Kind::Unexplored)) {
        input_.activate(cells.front());
    } else {
        scene_.setCursor(selected == cells.end() || selected + 1 == cells.end() ? cells.front()
                                                                                : selected[1]);
        selectedAt_ = point;
    }
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    draggedTo_.reset();
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (event->buttons() == Qt::NoButton) {
        const std::vector<Cell> cells = cellsAt(point);
        scene_.setHovered(cells.empty() ? std::nullopt : std::optional(cells.front()));
    } else if (draggedTo_ ||
               (point - pressedAt_).manhattanLength() >= QApplication::startDragDistance()) {
        // Only differences are used; the pointer is never moved, which Wayland forbids.
        const QPointF degrees = (point - std::exchange(draggedTo_, point).value_or(pressedAt_)) *
                                (firstPerson_ ? 0.2 : 0.35);
        scene_.setHovered(std::nullopt);
        setGaze({gaze().yaw - static_cast<float>(degrees.x()),
                 gaze().pitch - static_cast<float>(degrees.y())});
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    if (!draggedTo_ && (event->button() == Qt::LeftButton || event->button() == Qt::RightButton)) {
        click(*event);
    }
    if (renderedSize() != frame_.size()) {
        redraw();
    }
    draggedTo_.reset();
}

void Viewport::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.12, event->angleDelta().y() / 120.0));
}

void Viewport::leaveEvent(QEvent* /*event*/) {
    scene_.setHovered(std::nullopt);
}

} // namespace puzzlebox::ui::minecube
