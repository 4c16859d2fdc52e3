#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Offers How to play beside the board, on the first opening of a game only. It takes no key and
/// covers nothing.
class HelpOffer : public Card {
    Q_OBJECT

public:
    /// `help` is the button that opens How to play.
    HelpOffer(GameController& controller, Preferences& preferences, Button* help);

    static Preference<bool> wasMade(const Game& game);
};

} // namespace puzzlebox::ui
