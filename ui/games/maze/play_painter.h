#pragma once

#include "core/games/maze/print/maze_painter.h"
#include "ui/games/maze/maze_view_model.h"

namespace puzzlebox::ui::maze {

const Inks& themeInks();
QColor backTrailColour();

/// Paints what the player has added to a maze, in the atlas's units.
class PlayPainter {
public:
    PlayPainter(QPainter& painter, const MazeViewModel& model);

    /// Paper, tinted cells and trails, which the maze's own figures then cover.
    void paintBeneath(const QRectF& area);
    /// Pencil marks, the hint and previews.
    void paintAbove(bool showCandidates);
    void paintToken(QPointF centre, bool resting);

private:
    void paintFinding(Cell cell);
    void paintUntried(Cell cell);
    void paintMarks();
    void paintPreview(Cell pointed, bool showCandidates);
    void paintMove(Cell from, Cell to, const QColor& colour);
    void outline(Cell cell, const QPen& pen, double inset);

    QPainter& painter_;
    const MazeViewModel& model_;
    const Maze& maze_;
    const Inks& inks_;
    MazePainter parts_;
    const Atlas& atlas_;
    /// Those in view.
    std::vector<Cell> openCells_;
};

/// The ground of a cell that was reached. Dead ends are hatched as well.
QColor tintOf(Finding finding);
QBrush deadEndHatching();

} // namespace puzzlebox::ui::maze
