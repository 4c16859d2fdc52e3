#include "ui/games/minecube/board/cell_view.h"

#include <QApplication>

namespace puzzlebox::ui::minecube {

CellView::CellView(Scene& scene, PlayerInput& input) : scene_(scene), input_(input) {
    setMouseTracking(true);
    connect(&scene, &Scene::changed, this, qOverload<>(&QWidget::update));
    connect(&scene, &Scene::pointerMoved, this, qOverload<>(&QWidget::update));
}

void CellView::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    input_.press(cellAt(pressedAt_));
}

void CellView::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click may have put a satisfied number under the pointer.
    pressedAt_ = event->position();
    input_.press(event->button() == Qt::RightButton ? cellAt(pressedAt_) : std::nullopt);
}

void CellView::mouseMoveEvent(QMouseEvent* event) {
    scene_.setHovered(cellAt(event->position()));
}

void CellView::mouseReleaseEvent(QMouseEvent* event) {
    if ((event->position() - pressedAt_).manhattanLength() < QApplication::startDragDistance()) {
        input_.release(cellAt(event->position()), *event);
    }
}

void CellView::leaveEvent(QEvent* /*event*/) {
    scene_.setHovered(std::nullopt);
}

} // namespace puzzlebox::ui::minecube
