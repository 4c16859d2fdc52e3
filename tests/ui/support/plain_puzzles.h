#pragma once

#include <QString>

namespace puzzlebox::testing {

/// A small puzzle of a game, as a player would paste it.
QString plainPuzzle(const QString& game);

} // namespace puzzlebox::testing
