#include "ui/games/maze/entry.h"

#include "core/games/maze/game.h"
#include "ui/games/maze/controls.h"
#include "ui/games/maze/how_to_play.h"
#include "ui/games/maze/maze_view.h"

namespace puzzlebox::ui::maze {
namespace {

QColor backdrop() {
    return theme().dark ? QColor(0x1c2a28) : QColor(0xe3f3ec);
}

void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start) {
    const Maze& maze = MazeSession::of(start).puzzle();
    MazePainter parts(painter, maze, themeInks(), Atlas(maze.shape(), area.size()));
    const std::vector<Patch> boards = parts.atlas().boardsIn(parts.atlas().bounds());
    QRectF all;
    for (const Patch& board : boards) {
        all |= parts.atlas().rectOf(board);
    }
    painter.fillRect(area, backdrop());
    painter.save();
    fitInto(painter, all, area - (QMarginsF() + 5));
    for (const Patch& board : boards) {
        parts.paintPaper(board);
        parts.paintContents(board);
    }
    painter.restore();
}

void paintCover(QPainter& painter, const QRectF& area) {
    constexpr std::array numbers{2, 4, 1, 3, 2, 3, 5, 2, 4, 1, 1, 2, 4, 3, 0};
    constexpr Cell jumper = 6;
    Maze maze{Shape(std::array{5, 3})};
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        maze.setNumber(cell, numbers[cell]);
    }
    maze.addWall(8, Way::Right, Wall::Bounce);
    maze.addWall(2, Way::Right, Wall::Sticky);
    maze.addWall(11, Way::Right, Wall::Diode);

    painter.fillRect(area, backdrop());
    painter.save();
    MazePainter parts(painter, maze, themeInks());
    const Patch board = parts.atlas().whole(0);
    fitInto(painter, parts.atlas().rectOf(board), area - (QMarginsF() + gap::medium));
    parts.paintPaper(board);
    parts.fillCell(jumper, themeInks().tint(theme().accent, 0.25F));
    parts.paintContents(board);
    parts.paintJump(jumper, Way::Right, theme().accent);
    painter.restore();
}

std::vector<Figure> preview(const Settings& settings) {
    const Result<Recipe> recipe = recipeOf(settings);
    const Phrase cells = PHRASE("maze", "Cells");
    if (!recipe) {
        return {{cells, {PHRASE("maze", "Over %1"), Shape::mostCells}}};
    }
    return {
        {cells, Message(recipe->shape.cellCount())},
        {PHRASE("maze", "Boards"), Message(recipe->shape.boardCount())},
        {PHRASE("maze", "Solution"), Message("≥ " + std::to_string(recipe->shortestSolution()))}};
}

} // namespace

const GameUi& entry() {
    static const GameUi ui{.game = game(),
                           .icon = "maze",
                           .shortTitle = EchoMaze::info().title,
                           .tagline = PHRASE("maze", "Jump by the numbers, from 2D to 5D."),
                           .newPuzzle = PHRASE("maze", "New maze"),
                           .tryPuzzle = PHRASE("maze", "Try this maze"),
                           .manual = howToPlay(),
                           .commands = {&key::up,        &key::down,       &key::left,
                                        &key::right,     &key::act,        &key::retreat,
                                        &key::linkUp,    &key::linkDown,   &key::linkLeft,
                                        &key::linkRight, &key::linkIn,     &key::linkOut,
                                        &key::jumpTool,  &key::backTool,   &key::pencilTool,
                                        &key::join,      &key::eraseNotes, &key::zoomIn,
                                        &key::zoomOut,   &key::fit,        &key::print},
                           .paintCover = paintCover,
                           .paintThumbnail = paintThumbnail,
                           .makeView = makeViewOf<MazeView>,
                           .preview = preview};
    return ui;
}

} // namespace puzzlebox::ui::maze
