#pragma once

#include "ui/models/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::twenty48 {

/// Stands beside the board from the move that reaches the goal. It takes no key: a player who goes
/// on sliding has chosen to keep playing.
class WinCard : public Card {
    Q_OBJECT

public:
    WinCard(GameController& controller, Services& services);

signals:
    void newGameRequested();

private:
    void followMove();

    GameController& controller_;
    Services& services_;
    Label* title_;
    Millis shownAt_ = 0;
};

} // namespace puzzlebox::ui::twenty48
