#pragma once

#include "ui/play/comparison.h"
#include "ui/play/drawer.h"
#include "ui/play/game_details.h"

namespace puzzlebox::ui {

/// One game of the History table.
class DetailsDrawer : public Drawer {
    Q_OBJECT

public:
    DetailsDrawer();

    void present(Store& store, const Game& game, const Summary& summary,
                 const Scoreboard::Row& scores);

signals:
    void replayRequested();
    void deletionRequested();

private:
    Label* title_;
    Label* circumstances_;
    Comparison* comparison_;
    GameDetails* details_;
    FigureGrid* averages_;
};

} // namespace puzzlebox::ui
