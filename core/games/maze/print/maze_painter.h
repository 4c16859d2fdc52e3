#pragma once

#include "core/games/maze/print/atlas.h"
#include "core/games/maze/print/symbols.h"

namespace puzzlebox::maze {

/// Draws a maze in the atlas's units, for the booklet, for pictures and for the window. The parts
/// are separate, so that a trail can go between the paper and the numbers.
class MazePainter {
public:
    MazePainter(QPainter& painter, const Maze& maze, const Inks& inks, const Atlas& atlas);
    /// With the boards not wrapped.
    MazePainter(QPainter& painter, const Maze& maze, const Inks& inks)
        : MazePainter(painter, maze, inks, Atlas(maze.shape())) {}

    const Atlas& atlas() const { return atlas_; }

    /// All the parts in order. `solution` may be empty.
    void paint(std::span<const Patch> patches, std::span<const Cell> solution);

    void paintPaper(const Patch& patch);
    /// The numbers of its rows and columns, and the name of its board.
    void paintLabels(const Patch& patch, int rulerSize = 14);
    /// Numbers, walls, passages, the start and the goal.
    void paintContents(const Patch& patch);
    /// The lines that set the layers apart.
    void paintLayerRules();

    void fillCell(Cell cell, const QColor& colour, double inset = 0.5);
    void paintNumber(Cell cell, const QColor& colour);
    /// Arrows between the cells of a path that share a board. They bow to one side by `bow`, so
    /// that jumps along one line, and two paths, stay apart.
    void paintTrail(std::span<const Cell> path, const QPen& pen, double bow);
    /// Counts a path's moves in the corners of its cells.
    void paintSteps(std::span<const Cell> path, const QColor& colour);
    /// A jump as the token travels it, with a dot for each step.
    void paintJump(Cell from, Way side, const QColor& colour);

private:
    void paintCentred(QPointF centre, const QString& text);
    void paintPassages(Cell cell);
    void paintLinkLabels(Cell cell);
    void paintWalls(Cell cell, const QRectF& area);

    QPainter& painter_;
    const Maze& maze_;
    const Inks& inks_;
    Atlas atlas_;
    /// False where the maze is drawn so small that text would only be slow noise.
    bool legible_;
    QFont numberFont_ = mazeFont(22, QFont::Medium);
};

/// Scales and moves the painter, so that `area` fills `box` as far as its shape allows.
void fitInto(QPainter& painter, const QRectF& area, const QRectF& box);

/// The line that the centre of a token follows in a jump, touching each wall that it meets.
QPolygonF routeOf(const Maze& maze, const Atlas& atlas, Cell from, Way side);

} // namespace puzzlebox::maze
