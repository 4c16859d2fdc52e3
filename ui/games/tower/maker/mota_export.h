#pragma once

#include "ui/games/tower/board/sprites.h"

namespace puzzlebox::ui::tower {

/// Asks before it replaces a file, and returns what to tell the player.
Result<Message> exportToMota(QWidget* parent, const Tower& tower, const QString& folder);

} // namespace puzzlebox::ui::tower
