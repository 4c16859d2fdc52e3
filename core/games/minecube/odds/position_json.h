#pragma once

#include "core/base/result.h"
#include "core/games/minecube/field/knowledge.h"

#include <QJsonObject>

namespace puzzlebox::minecube {

/// Reads "size" and "mines", and the lists "clues", "rocks", "safe" and "known_mines", which may be
/// missing. Whether any layout fits the numbers is for computeOdds to say.
Result<Knowledge> positionFromJson(const QJsonObject& object);

} // namespace puzzlebox::minecube
