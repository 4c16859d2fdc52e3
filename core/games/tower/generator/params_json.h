#pragma once

#include "core/games/tower/generator/params.h"

#include <QJsonObject>

namespace puzzlebox::tower {

/// Fits what the original generator allows, and ours does not, into a parameter file: fractions are
/// rounded, and a start in the outer wall moves inside. Returns a warning for each change.
std::vector<Message> adaptParams(QJsonObject& file);

/// A parameter file, adapted first. What it leaves out comes from `base`.
Result<Params> readParams(QJsonObject file, const Settings& base);
QJsonObject paramsJson(const Params& params);

} // namespace puzzlebox::tower
