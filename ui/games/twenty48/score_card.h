#pragma once

#include "ui/kit/figure_grid.h"
#include "ui/kit/layout.h"
#include "ui/models/position.h"
#include "ui/models/store.h"

namespace puzzlebox::ui::twenty48 {

/// The score and the best score on these settings, and how far the game has come.
class ScoreCard : public Card {
    Q_OBJECT

public:
    ScoreCard(const Position& position, Store& store);

signals:
    void finishRequested();

private:
    void findBest();
    void refresh();

    const Position& position_;
    Store& store_;
    FigureGrid* scores_;
    FigureGrid* details_;
    Label* goal_;
    Button* finish_;
    double best_ = noValue;
};

} // namespace puzzlebox::ui::twenty48
