#pragma once

#include "ui/kit/figure_grid.h"
#include "ui/kit/layout.h"
#include "ui/models/game_controller.h"

namespace puzzlebox::ui::sliding {

/// The running solve's time, moves and TPS. It gives way to the result when the solve is over.
class TimerCard : public Card {
    Q_OBJECT

public:
    explicit TimerCard(const GameController& controller);

private:
    void refresh();

    const GameController& controller_;
    Label* time_;
    FigureGrid* figures_;
    QTimer ticker_;
};

/// The current and the best averages of the group that is being played.
class AveragesCard : public Card {
    Q_OBJECT

public:
    AveragesCard(const GameController& controller, Store& store);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const GameController& controller_;
    Store& store_;
    FigureGrid* figures_;
    /// What the figures are for; empty when they are out of date.
    std::optional<std::pair<std::string, int>> shown_;
};

} // namespace puzzlebox::ui::sliding
