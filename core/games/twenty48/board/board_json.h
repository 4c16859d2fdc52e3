#pragma once

#include "core/base/result.h"
#include "core/games/twenty48/board/board.h"

#include <QJsonObject>

namespace puzzlebox::twenty48 {

/// From "board", as text or as a list of rows, or from the "grid" of the original game's
/// `gameState`.
Result<Board> readBoard(const QJsonObject& object);

/// What was pasted, as an object for `readBoard`. It may be in the quotes of a browser's console.
Result<QJsonObject> pastedObject(std::string_view text);

} // namespace puzzlebox::twenty48
