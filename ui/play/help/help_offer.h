#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Offers the first level beside the board, on the first opening of a game only. It takes no key
/// and covers nothing.
class HelpOffer : public Card {
    Q_OBJECT

public:
    HelpOffer(GameController& controller, Services& services);

    static Preference<bool> wasMade(const Game& game);
};

} // namespace puzzlebox::ui
