#include "core/games/maze/print/legend.h"

#include "core/games/maze/board/flight.h"

namespace puzzlebox::maze {
namespace {

/// The middle one of 3×3×3 boards has neighbours every way, and neither the start nor the goal.
constexpr int middleBoard = 13;
constexpr Cell firstShown = middleBoard * LegendEntry::stripCells;

LegendEntry blankEntry(Phrase title, Phrase text) {
    return {title, text, Maze(Shape(std::array{LegendEntry::stripCells, 1, 3, 3, 3})), middleBoard,
            [](const Maze&) { return true; }};
}

LegendEntry wallEntry(Phrase title, Phrase text, int number, Wall wall, int x, Way side) {
    LegendEntry entry = blankEntry(title, text);
    entry.appearsIn = [wall](const Maze& maze) { return !maze.walls(wall).empty(); };
    entry.jumper = firstShown + 1;
    entry.maze.setNumber(*entry.jumper, number);
    entry.maze.addWall(firstShown + x, side, wall);
    return entry;
}

} // namespace

std::vector<LegendEntry> legendEntries() {
    LegendEntry ends =
        blankEntry(PHRASE("maze", "Start and goal"),
                   PHRASE("maze", "You must land on the star; passing over it does nothing."));
    ends.jumper = firstShown;
    ends.maze.setEnds(firstShown, firstShown + 4);
    ends.maze.setNumber(firstShown, 4);

    LegendEntry portals =
        blankEntry(PHRASE("maze", "Portals"),
                   PHRASE("maze", "Two cells with the same outline lead to each other."));
    portals.appearsIn = [](const Maze& maze) { return !maze.portals().empty(); };
    portals.maze.addPortal(firstShown, firstShown + 3);
    portals.maze.addPortal(firstShown + 1, firstShown + 4);

    LegendEntry links = blankEntry(
        PHRASE("maze", "Links"),
        PHRASE("maze", "To the same square of the board that is named beside the chevron."));
    links.appearsIn = [](const Maze& maze) {
        return maze.shape().boardCount() > maze.shape().length(Shape::Layer);
    };
    for (const Way side : sides) {
        links.maze.addLink(firstShown + std::array{0, 4, 1, 3}[std::to_underlying(side)], side);
    }

    LegendEntry layers = blankEntry(
        PHRASE("maze", "Links between layers"),
        PHRASE(
            "maze",
            "To the same square and board: a cross leads in to the next layer, and a ring back out."));
    layers.appearsIn = [](const Maze& maze) { return maze.shape().length(Shape::Layer) > 1; };
    layers.maze.addLink(firstShown + 1, Way::In);
    layers.maze.addLink(firstShown + 3, Way::Out);

    for (LegendEntry* entry : {&portals, &links, &layers}) {
        for (int x = 0; x < LegendEntry::stripCells; ++x) {
            entry->maze.setNumber(firstShown + x, std::array{3, 6, 2, 4, 1}[x]);
        }
    }
    return {ends,
            wallEntry(PHRASE("maze", "Bouncing wall"),
                      PHRASE("maze", "It turns you round, as the border does."), 5, Wall::Bounce, 3,
                      Way::Right),
            wallEntry(PHRASE("maze", "Sticky wall"),
                      PHRASE("maze", "Its bristles end the jump, whatever steps are left."), 5,
                      Wall::Sticky, 3, Way::Right),
            wallEntry(PHRASE("maze", "Sticky wall, from behind"),
                      PHRASE("maze", "Its smooth face bounces."), 5, Wall::Sticky, 4, Way::Left),
            wallEntry(PHRASE("maze", "Diode"),
                      PHRASE("maze", "It lets you through the way the triangle points."), 3,
                      Wall::Diode, 2, Way::Right),
            wallEntry(PHRASE("maze", "Diode, against it"),
                      PHRASE("maze", "The other way, it bounces."), 3, Wall::Diode, 3, Way::Left),
            portals,
            links,
            layers};
}

void paintLegendStrip(QPainter& painter, const LegendEntry& entry, const QRectF& box,
                      const Inks& inks) {
    painter.save();
    const Atlas atlas(entry.maze.shape());
    const Patch patch = atlas.whole(entry.board);
    fitInto(painter, atlas.rectOf(patch), box);
    MazePainter strip(painter, entry.maze, inks);
    strip.paintPaper(patch);
    if (entry.jumper) {
        strip.fillCell(jump(entry.maze, *entry.jumper, Way::Right).cell(),
                       inks.tint(inks.solution, 0.18F));
    }
    strip.paintContents(patch);
    if (entry.jumper) {
        strip.paintJump(*entry.jumper, Way::Right, inks.tint(inks.solution, 0.7F));
    }
    painter.restore();
}

} // namespace puzzlebox::maze
