#pragma once

#include "ui/board/game_ui.h"

#include <QImage>

namespace puzzlebox::ui {

/// A finished game as a line that a person can read, with its code after it.
QString resultLine(const Game& game, const Session& session);
/// It shows the game's cover and not its board, so it gives no puzzle away.
QImage resultPicture(const GameUi& entry, const Session& session);

} // namespace puzzlebox::ui
