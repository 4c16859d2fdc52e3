#include "ui/games/tower/editor/floor_canvas.h"

#include "ui/theme/theme.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

#include <QKeyEvent>
#include <QPainter>

namespace puzzlebox::ui::tower {

FloorCanvas::FloorCanvas(SharedEditor model) : model_(std::move(model)) {
    setObjectName("canvas");
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    withLanguage(this, [this] { setAccessibleName(tr("The floor that is being edited")); });
    connect(model_.get(), &EditorModel::changed, this, qOverload<>(&QWidget::update));
    connect(model_.get(), &EditorModel::toolChanged, this, [this] {
        held_.reset();
        update();
    });
}

void FloorCanvas::use(bool erases, TowerDraft::Stroke stroke) {
    if (erases || !model_->tool().moves) {
        model_->edit([&](TowerDraft& draft) {
            return draft.paint(place(), erases ? Tile() : model_->tool().tile, stroke);
        });
    } else if (const std::optional<int> from = std::exchange(held_, std::nullopt);
               from && *from < model_->tower().placeCount()) {
        model_->edit([&](TowerDraft& draft) { return draft.move(*from, place()); });
    } else if (model_->tower()[place()] != Tile()) {
        held_ = place();
    }
    update();
}

void FloorCanvas::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Tower& tower = model_->tower();
    const FloorGrid cells = grid();
    paintFloor(painter, cells, tower, State(), model_->floor());
    const bool holds = held_ && *held_ < tower.placeCount();
    if ((holds || !model_->tool().moves) && (underMouse() || hasFocus())) {
        painter.setOpacity(0.6);
        paintTile(painter, tower, holds ? tower[*held_] : model_->tool().tile, cells.box(cursor_),
                  model_->floor());
        painter.setOpacity(1);
    }
    painter.setPen(QPen(Qt::white, 2));
    painter.drawRect(cells.box(cursor_));
    if (holds && floorOf(*held_) == model_->floor()) {
        painter.setPen(QPen(darkTheme().warning, 3, Qt::DashLine));
        painter.drawRect(cells.box(*held_));
    }
}

void FloorCanvas::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<int> cell = grid().cellUnder(event->position())) {
        cursor_ = *cell;
        use(event->button() == Qt::RightButton, TowerDraft::Stroke::Begin);
    }
}

void FloorCanvas::mouseMoveEvent(QMouseEvent* event) {
    const int cell = grid().cellUnder(event->position()).value_or(cursor_);
    if (std::exchange(cursor_, cell) == cell) {
        return;
    }
    const bool erases = event->buttons().testFlag(Qt::RightButton);
    if (erases || (event->buttons().testFlag(Qt::LeftButton) && !model_->tool().moves)) {
        use(erases, TowerDraft::Stroke::Continue);
    }
    update();
}

void FloorCanvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
    // A drag ends here. After a plain click, the thing stays in hand.
    if (held_ && held_ != place()) {
        use(false, TowerDraft::Stroke::Begin);
    }
}

void FloorCanvas::keyPressEvent(QKeyEvent* event) {
    const std::map<int, Direction> arrows{{Qt::Key_Up, Direction::Up},
                                          {Qt::Key_Down, Direction::Down},
                                          {Qt::Key_Left, Direction::Left},
                                          {Qt::Key_Right, Direction::Right}};
    const int key = event->key();
    if (arrows.contains(key)) {
        cursor_ = beside(cursor_, arrows.at(key)).value_or(cursor_);
        update();
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        model_->showFloor(model_->floor() + (key == Qt::Key_PageUp ? 1 : -1));
    } else if (key == Qt::Key_Space || key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        use(key != Qt::Key_Space, TowerDraft::Stroke::Begin);
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace puzzlebox::ui::tower
