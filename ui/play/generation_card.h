#pragma once

#include "ui/board/game_ui.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

/// Floats over a page, with progress and Cancel, while its game's next puzzle is being made.
class GenerationCard : public Card {
    Q_OBJECT

public:
    GenerationCard(const GameUi& entry, GameLauncher& launcher, QWidget* page);
};

/// Takes the place of a game's page until its first puzzle is ready.
class WaitingPage : public Page {
    Q_OBJECT

public:
    WaitingPage(const GameUi& entry, Services& services);
};

} // namespace puzzlebox::ui
