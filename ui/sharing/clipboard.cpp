#include "ui/sharing/clipboard.h"

#include "core/model/share_code.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlebox::ui {

Message copyPuzzle(const Game& game, const Session& session) {
    if (game.info().holdsSecrets && !session.isOver()) {
        QGuiApplication::clipboard()->setText(toQString(puzzleCode(game, session)));
        return PHRASE("share", "The code is copied.");
    }
    QGuiApplication::clipboard()->setText(toQString(game.puzzleText(session)));
    return PHRASE("clipboard", "The puzzle is copied. For a chat, use Share.");
}

Message copyMoves(const Game& game, const Session& session) {
    QGuiApplication::clipboard()->setText(
        toQString(game.joinMoves(session.movesTo(session.lastFrame()))));
    return PHRASE("clipboard", "The moves are copied.");
}

} // namespace puzzlebox::ui
