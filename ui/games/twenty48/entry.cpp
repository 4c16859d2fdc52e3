#include "ui/games/twenty48/entry.h"

#include "core/games/twenty48/game.h"
#include "ui/games/twenty48/controls.h"
#include "ui/games/twenty48/how_to_play.h"
#include "ui/games/twenty48/twenty48_view.h"

#include <QPainter>

namespace puzzlebox::ui::twenty48 {
namespace {

void paintBoard(QPainter& painter, const QRectF& area, const Board& board, int margin) {
    const Tray tray(area.marginsRemoved(QMarginsF() + margin));
    painter.fillRect(area, theme().dark ? QColor(0x2a2620) : QColor(0xf7f0dc));
    tray.paintEmpty(painter);
    tray.paintTiles(painter, board);
}

void paintCover(QPainter& painter, const QRectF& area) {
    paintBoard(painter, area, {{0, 1, 0, 0, 2, 3, 1, 0, 4, 5, 6, 2, 11, 9, 8, 7}}, gap::medium);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start) {
    paintBoard(painter, area, Playthrough<Twenty48>::of(start).state().board, 4);
}

} // namespace

const GameUi& entry() {
    static const GameUi ui{.game = puzzlebox::twenty48::game(),
                           .icon = "twenty48",
                           .shortTitle = Twenty48::info().title,
                           .tagline = PHRASE("2048", "Merge tiles, and reach 8192."),
                           .newPuzzle = PHRASE("2048", "New game"),
                           .tryPuzzle = PHRASE("2048", "Try this game"),
                           .manual = howToPlay(),
                           .commands = {&key::up, &key::down, &key::left, &key::right,
                                        &key::autoplay, &key::slower, &key::faster,
                                        &key::keepPlaying},
                           .paintCover = paintCover,
                           .paintThumbnail = paintThumbnail,
                           .makeView = makeViewOf<Twenty48View>};
    return ui;
}

} // namespace puzzlebox::ui::twenty48
