#include "ui/games/minecube/cover.h"

#include "ui/games/minecube/board/overlay.h"

#include <QPainter>

namespace puzzlebox::ui::minecube {

void paintCover(QPainter& painter, const QRectF& area) {
    const Grid grid{{5, 3, 3}};
    const auto explored = [](int number) {
        return Face{.kind = Face::Kind::Explored, .clue = Clue{.around = number}};
    };
    const std::map<Cell, Face> faces{
        {grid.cell({0, 0, 2}), explored(0)},
        {grid.cell({1, 0, 2}), explored(1)},
        {grid.cell({1, 1, 2}), explored(2)},
        {grid.cell({2, 1, 2}),
         {.kind = Face::Kind::Explored, .clue = Clue{.around = 3}, .player = true}},
        {grid.cell({3, 0, 2}), {.kind = Face::Kind::Flag}},
        {grid.cell({4, 2, 0}), {.kind = Face::Kind::Exit}}};
    const Lens lens = Lens::orbiting(grid, {2, 1, 1}, orbitGaze, 1, area.size(),
                                     area.marginsRemoved(QMarginsF() + 12));
    painter.fillRect(area, QColor(0x161b2c));
    Overlay(painter, lens).paintWalls(grid, {2, 1, 2});
    // In this order, each cell is nearer than those that it may cover.
    for (Cell cell = 0; cell < grid.cellCount(); ++cell) {
        const QVector3D centre = pointOf(grid.coord(cell));
        if (const auto face = faces.find(cell); face != faces.end()) {
            const QColor colour = colourOf(face->second);
            paintFlatCube(painter, lens, centre, 0.66F, colour);
            paintSymbol(painter, lens.project(centre).value_or(QPointF()),
                        qRound(lens.scaleAt(centre) * 0.42), face->second, inkOf(face->second));
        } else {
            paintFlatCube(painter, lens, centre, 0.11F, translucent(darkTheme().accent, 0.45));
        }
    }
}

} // namespace puzzlebox::ui::minecube
