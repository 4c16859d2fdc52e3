#pragma once

#include "core/services/position.h"
#include "core/services/storage/game_store.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::twenty48 {

/// The score and the best score on these settings, and how far the game has come.
class ScoreCard : public Card {
    Q_OBJECT

public:
    ScoreCard(const Position& position, GameStore& store);

signals:
    void finishRequested();

private:
    void findBest();
    void refresh();

    const Position& position_;
    GameStore& store_;
    FigureGrid* scores_;
    FigureGrid* details_;
    Label* goal_;
    Button* finish_;
    double best_ = noValue;
};

} // namespace puzzlebox::ui::twenty48
