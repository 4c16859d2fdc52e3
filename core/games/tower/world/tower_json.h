#pragma once

#include "core/games/tower/world/tower.h"

#include <QJsonObject>

namespace puzzlebox::tower {

QJsonObject towerJson(const Tower& tower);
/// A par route, if there is one, has to win by the rules; its HP is worked out, not read.
Result<Tower> readTower(const QJsonObject& object);

} // namespace puzzlebox::tower
