#pragma once

#include "core/services/game_controller.h"
#include "core/services/game_launcher.h"

class QMenu;
class QWidget;

namespace puzzlebox::ui {

/// Adds a game's groups to a menu, and an item that renames the current one.
void addGroupItems(QMenu& menu, GameStore& store, const Game& game, std::optional<int> current,
                   const std::function<void(int)>& choose);

/// Shows and sets the group that results go to.
QWidget* makeGroupButton(const Game& game, GameLauncher& launcher, GameStore& store);

} // namespace puzzlebox::ui
