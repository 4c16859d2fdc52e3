#pragma once

#include "core/services/storage/game_store.h"

class QWidget;

namespace puzzlebox::ui {

/// Before quitting: if any game cannot be saved, offers to write it elsewhere. Returns whether the
/// player still wants to quit.
bool settleUnsavedGames(GameStore& store, QWidget* parent);

} // namespace puzzlebox::ui
