#pragma once

#include "ui/results/comparison.h"
#include "ui/results/game_details.h"
#include "ui/widgets/drawer.h"

namespace puzzlebox::ui {

/// One game of the History table.
class DetailsDrawer : public Drawer {
    Q_OBJECT

public:
    DetailsDrawer();

    void present(GameStore& store, const Game& game, const Summary& summary,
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
