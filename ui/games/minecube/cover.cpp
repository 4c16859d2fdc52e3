#include "ui/games/minecube/cover.h"

#include "core/games/minecube/rules/sight.h"
#include "core/model/playthrough.h"
#include "ui/games/minecube/board/overlay.h"

#include <QPainter>
#include <QTransform>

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

void paintThumbnail(QPainter& painter, const QRectF& area, const Session& start) {
    const auto& game = Playthrough<Minecube>::of(start);
    const Sight sight(game.puzzle(), game.state());
    const Coord size = sight.grid().size;
    constexpr double slant = 0.35;
    constexpr double floorGap = 0.8;
    const QRectF room = area.marginsRemoved({10, 7, 10, 7});
    const double rows = size.y * (size.z + floorGap) - floorGap;
    const double depth = std::min(room.height() / rows, 12.0);
    const double width = std::min((room.width() - slant * depth * size.z) / size.x, 15.0);

    painter.fillRect(area, QColor(0x161b2c));
    painter.save();
    painter.translate(room.center() -
                      QPointF(width * size.x - slant * depth * size.z, depth * rows) / 2);
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        const Coord at = sight.grid().coord(cell);
        const Look look = sight.look(cell);
        const Face face{.kind = look == Look::Explored ? Face::Kind::Explored
                                : look == Look::Rock   ? Face::Kind::Rock
                                : look == Look::Exit   ? Face::Kind::Exit
                                                       : Face::Kind::Unexplored,
                        .player = cell == sight.player(),
                        .reachable = true};
        const QTransform floor(width, 0, -slant * depth, depth, 0,
                               (size.y - 1 - at.y) * (size.z + floorGap) * depth);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colourOf(face));
        painter.drawPolygon(floor.map(QPolygonF(QRectF(at.x, at.z, 0.88, 0.86))));
    }
    painter.restore();
}

} // namespace puzzlebox::ui::minecube
