#pragma once

#include "core/games/tower/generator/params.h"

#include <QJsonObject>

namespace puzzlebox::tower {

/// A parameter file. What it leaves out comes from `base`.
Result<Params> readParams(const QJsonObject& file, const Settings& base);
QJsonObject paramsJson(const Params& params);

} // namespace puzzlebox::tower
