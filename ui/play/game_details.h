#pragma once

#include "core/play/game.h"
#include "ui/play/figures.h"

namespace puzzlebox::ui {

/// All the figures of one finished game, its seed, and its puzzle where that can be typed.
class GameDetails : public QWidget {
    Q_OBJECT

public:
    GameDetails();

    void present(const Game& game, const Session& session, const Scoreboard::Row& scores);

private:
    FigureGrid* headline_;
    FigureGrid* rest_;
    Label* source_;
};

} // namespace puzzlebox::ui
