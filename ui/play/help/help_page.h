#pragma once

#include "ui/actions/page.h"
#include "ui/board/game_ui.h"

namespace puzzlebox::ui {

/// How to play: a game's rules beside all of its keys.
class HelpPage : public Page {
    Q_OBJECT

public:
    HelpPage(const GameUi& entry, Services& services);

signals:
    void backRequested();
    void levelsRequested();
};

} // namespace puzzlebox::ui
