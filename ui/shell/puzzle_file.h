#pragma once

#include "core/play/game.h"

namespace puzzlebox::ui {

/// The first puzzle in a file, or nothing if the file is one to import. A puzzle that does not name
/// its game is for whichever game reads it, `likely` before the others.
Result<std::optional<Record>> readPuzzleFile(const QString& path, Catalog games,
                                             const Game* likely);

} // namespace puzzlebox::ui
