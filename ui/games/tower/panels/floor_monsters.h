#pragma once

#include "ui/games/tower/board/scene.h"

#include <QWidget>

namespace puzzlebox::ui::tower {

/// The manual's page for the floor in view: a line for each type of monster left on it.
class FloorMonsters : public QWidget {
    Q_OBJECT

public:
    explicit FloorMonsters(const Scene& scene);

    /// Rows of the tower's list.
    const std::vector<int>& rows() const { return rows_; }

signals:
    void chosen(int row);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    const Scene& scene_;
    std::vector<int> rows_;
};

} // namespace puzzlebox::ui::tower
