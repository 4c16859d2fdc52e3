#pragma once

#include "ui/games/tower/board/sprites.h"

#include <QWidget>

namespace puzzlebox::ui::tower {

/// The damage that each monster is expected to do on every floor.
QWidget* makeDamageTable(const Tower& tower);

} // namespace puzzlebox::ui::tower
