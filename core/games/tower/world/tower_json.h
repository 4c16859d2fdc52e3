#pragma once

#include "core/games/tower/world/tower.h"

#include <QJsonObject>

namespace puzzlebox::tower {

QJsonObject towerJson(const Tower& tower);
/// The HP of par is worked out, not read: it is 0 unless that route wins by the rules.
Result<Tower> readTower(const QJsonObject& object);

/// The two halves of `readTower`. An unfinished tower can be drawn, but not played.
Result<Tower> readUnfinishedTower(const QJsonObject& object);
Result<> checkStairsAndBoss(const Tower& tower);

} // namespace puzzlebox::tower
