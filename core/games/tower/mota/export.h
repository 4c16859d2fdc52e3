#pragma once

#include "core/games/tower/world/tower.h"

#include <QMap>
#include <QStringList>

/// Towers for mota-js 2.10.3. A project is copied over the engine's own files.
namespace puzzlebox::tower {

/// The contents of each file, by its path in the export's folder.
using MotaProject = QMap<QString, QByteArray>;

/// Fails for a tower that the stock engine cannot hold.
Result<MotaProject> motaProject(const Tower& tower);

/// The files in `folder` that writing the project would change.
QStringList filesInTheWay(const MotaProject& project, const QString& folder);
Result<> writeProject(const MotaProject& project, const QString& folder);

} // namespace puzzlebox::tower
