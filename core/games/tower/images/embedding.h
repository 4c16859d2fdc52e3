#pragma once

#include "core/base/message.h"

#include <QJsonObject>

namespace puzzlebox::tower {

/// Replaces each `"file"` and `["file", x, y]` of a parameter file with its pixels. One that
/// cannot be read only earns a warning, since the tower is whole without it.
std::vector<Message> embedPictures(QJsonObject& parameters, const QString& folder);

} // namespace puzzlebox::tower
