#pragma once

#include "core/services/game_controller.h"
#include "ui/models/services.h"
#include "ui/widgets/figure_grid.h"
#include "ui/widgets/layout.h"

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

/// The last twelve times and the averages of the group that is being played.
class AveragesCard : public Card {
    Q_OBJECT

public:
    AveragesCard(const GameController& controller, Services& services);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showTimes(const Selection& selection);

    const GameController& controller_;
    Services& services_;
    FigureGrid* figures_;
    std::array<Label*, 12> times_{};
};

} // namespace puzzlebox::ui::sliding
