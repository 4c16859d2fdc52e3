#pragma once

#include "ui/games/tower/scene.h"
#include "ui/kit/figure_grid.h"
#include "ui/models/game_controller.h"
#include "ui/play/drawer.h"

class QButtonGroup;
class QLineEdit;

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
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void refresh();

    const Scene& scene_;
    std::vector<int> rows_;
};

/// All about one monster, with its name and sprite to change.
class ManualDrawer : public Drawer {
    Q_OBJECT

public:
    ManualDrawer(const Scene& scene, GameController& controller, int row);

private:
    QWidget* makeSpriteChoice();
    void listMonsters();
    void showMonster();
    void disguise(Look look);

    const Scene& scene_;
    GameController& controller_;
    Selector* monster_;
    FigureGrid* figures_;
    Label* notes_;
    QLineEdit* name_;
    QButtonGroup* sprites_;
    QWidget* editor_;
    int row_;
};

} // namespace puzzlebox::ui::tower
