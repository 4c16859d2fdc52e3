#pragma once

#include "ui/games/tower/board/sprites.h"

#include <QWidget>

/// A tower as its maker sees it.
namespace puzzlebox::ui::tower {

/// The floors as they start, with the type and stage of each room.
QWidget* makeFloorPlans(const Tower& tower);

} // namespace puzzlebox::ui::tower
