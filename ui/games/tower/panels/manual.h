#pragma once

#include "core/services/game_controller.h"
#include "ui/games/tower/board/scene.h"
#include "ui/widgets/drawer.h"
#include "ui/widgets/figure_grid.h"

class QButtonGroup;
class QLineEdit;

namespace puzzlebox::ui::tower {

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
    void choosePicture();
    void setPicture(const Picture& picture);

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
