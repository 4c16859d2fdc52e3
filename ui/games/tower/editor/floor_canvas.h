#pragma once

#include "ui/games/tower/editor/editor_model.h"

#include <QKeyEvent>
#include <QMouseEvent>
#include <QWidget>

namespace puzzlebox::ui::tower {

/// The floor that is being edited. The left button uses the tool, and the right one erases. So do
/// Space and Delete, at a cursor that the arrows move.
class FloorCanvas : public QWidget {
    Q_OBJECT

public:
    explicit FloorCanvas(SharedEditor model);

    FloorGrid grid() const { return {rect(), devicePixelRatio()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int place() const { return placeAt(model_->floor(), cursor_); }
    void use(bool erases, TowerDraft::Stroke stroke);

    SharedEditor model_;
    int cursor_ = cellAt(1, 1);
    /// What the moving tool has picked up. It may be put down on another floor.
    std::optional<int> held_;
};

} // namespace puzzlebox::ui::tower
