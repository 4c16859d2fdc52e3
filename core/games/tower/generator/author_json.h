#pragma once

#include "core/games/tower/generator/params.h"

#include <QJsonObject>

/// The parts of a parameter file in which an author settles what is otherwise left to the
/// generator. They are read and written after the numbers.
namespace puzzlebox::tower {

/// "initStatus"
Result<> readStart(const QJsonObject& file, Params& params);
void writeStart(const Params& params, QJsonObject& file);

/// "enemies" and "enemyFloors"
Result<> readRoster(const QJsonObject& file, Params& params);
void writeRoster(const Params& params, QJsonObject& file);

/// Those of keys, doors and tools, in "items".
Result<> readCarriedPictures(const QJsonObject& file, Params& params);
void writeCarriedPictures(const Params& params, QJsonObject& file);

} // namespace puzzlebox::tower
