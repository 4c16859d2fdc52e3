#pragma once

#include "ui/board/game_ui.h"

namespace puzzlebox::ui {

/// Every game that the window shows, in the order of the rail.
UiCatalog uiCatalog();

} // namespace puzzlebox::ui
