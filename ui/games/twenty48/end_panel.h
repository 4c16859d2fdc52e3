#pragma once

#include "core/services/game_controller.h"
#include "ui/models/services.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::twenty48 {

/// Lies over the board from the move that wins or ends a game. It takes no key: a player who goes
/// on sliding has chosen to keep playing.
class EndPanel : public Card {
    Q_OBJECT

public:
    EndPanel(GameController& controller, Services& services);

    bool offersToPlayOn() const { return !isHidden() && !controller_.session().isOver(); }

    void setVisible(bool visible) override;

signals:
    void shownChanged(bool shown);
    void newGameRequested();
    void reviewRequested();

private:
    void followMove();
    void present(const Message& title, Tone tone, const Message& remark);

    GameController& controller_;
    Services& services_;
    Label* title_;
    Label* remark_;
    QWidget* afterWin_;
    QWidget* afterEnd_;
    Millis shownAt_ = 0;
};

} // namespace puzzlebox::ui::twenty48
