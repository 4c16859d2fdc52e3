#include "ui/games/sliding/entry.h"

#include "core/games/sliding/game.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"
#include "ui/games/sliding/how_to_play.h"
#include "ui/games/sliding/sliding_view.h"

#include <QPainter>

namespace puzzlebox::ui::sliding {
namespace {

void paintBoard(QPainter& painter, const QRectF& area, const Board& board, int margin) {
    const TileGrid grid(board, area.marginsRemoved(QMarginsF() + margin));
    painter.fillRect(area, theme().dark ? QColor(0x2b2521) : QColor(0xfdeedd));
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (const Tile tile = board[cell]; tile != 0) {
            paintTile(painter, grid.squareAt(grid.placeOf(cell)), Appearance::rainbow(),
                      board.layerOf(tile), tile);
        }
    }
}

void paintCover(QPainter& painter, const QRectF& area) {
    constexpr std::array<Tile, 16> tiles{1, 2, 3, 4, 5, 11, 6, 7, 9, 14, 0, 8, 13, 15, 10, 12};
    paintBoard(painter, area, Board(4, 4, tiles), gap::medium);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start) {
    paintBoard(painter, area, Playthrough<puzzlebox::sliding::Sliding>::of(start).state().board, 4);
}

} // namespace

const GameUi& entry() {
    static const GameUi ui{
        .game = puzzlebox::sliding::game(),
        .icon = "sliding",
        .shortTitle = PHRASE("sliding", "Sliding"),
        .tagline = PHRASE("sliding", "Beat the clock, then see how."),
        .newPuzzle = PHRASE("sliding", "New scramble"),
        .tryPuzzle = PHRASE("sliding", "Try this scramble"),
        .manual = howToPlay(),
        .commands = {&key::scramble, &key::up, &key::down, &key::left, &key::right, &key::smaller,
                     &key::larger, &key::input, &key::blind, &key::previousGroup, &key::nextGroup,
                     &key::scores, &key::cursor, &key::immerse, &key::appearance},
        .paintCover = paintCover,
        .paintThumbnail = paintThumbnail,
        .makeView = makeViewOf<SlidingView>};
    return ui;
}

} // namespace puzzlebox::ui::sliding
