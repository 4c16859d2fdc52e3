#pragma once

#include "ui/play/drawer.h"
#include "ui/play/game_ui.h"

namespace puzzlebox::ui {

/// A game's rules, and its keys as they are bound now.
class HelpDrawer : public Drawer {
    Q_OBJECT

public:
    HelpDrawer(const GameUi& entry, const KeyBindings& keys);
};

} // namespace puzzlebox::ui
