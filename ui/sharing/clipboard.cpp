#include "ui/sharing/clipboard.h"

#include "core/formats/json.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlebox::ui {
namespace {

Result<Record> withMoves(const GameController& controller, const std::vector<std::string>& moves) {
    if (controller.isAwaitingPuzzle()) {
        return failure(PHRASE("play", "No puzzle yet"));
    }
    constexpr Millis pace = 200;
    const Game& game = controller.game();
    Record record = retryOf(controller.session().record());
    record.origin = Origin::Pasted;
    record.timingEstimated = true;
    TRY_LET(session, game.load(std::move(record)));
    TRY(playMoves(*session, moves, pace));
    return session->record();
}

Result<Record> recordFrom(const GameController& controller, const QString& text) {
    const Game& game = controller.game();
    if (text.startsWith(u'{')) {
        TRY_LET(object, json::parse(text.toUtf8()));
        return game.adopt({.object = object.toObject()});
    }
    // Most moves start with a letter, and a typed puzzle starts with a digit.
    if (text.front().isLetter() || game.splitMoves(toUtf8(text))) {
        TRY_LET(moves, game.splitMoves(toUtf8(text)));
        return withMoves(controller, moves);
    }
    return game.adopt({.text = toUtf8(text)});
}

} // namespace

Message copyPuzzle(const Game& game, const Session& session) {
    QGuiApplication::clipboard()->setText(toQString(game.puzzleText(session)));
    return PHRASE("clipboard", "The puzzle is copied. For a chat, use Share.");
}

Message copyMoves(const Game& game, const Session& session) {
    QGuiApplication::clipboard()->setText(
        toQString(game.joinMoves(session.movesTo(session.lastFrame()))));
    return PHRASE("clipboard", "The moves are copied.");
}

Result<> pasteInto(GameController& controller, const QString& text) {
    TRY(ItemReader::checkSize(text.size(), 1));
    const QString content = unfenced(text);
    if (content.isEmpty()) {
        return failure(PHRASE("clipboard", "The clipboard holds no puzzle or moves."));
    }
    TRY_LET(record, recordFrom(controller, content));
    return controller.start(std::move(record));
}

} // namespace puzzlebox::ui
