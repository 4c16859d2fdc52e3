#pragma once

#include "core/games/maze/board/maze.h"
#include "core/games/maze/print/inks.h"

#include <QPainter>

/// What stands in a cell or on its edges, in the atlas's units, around the cell's centre.
namespace puzzlebox::maze {

QPen roundPen(const QColor& colour, double width);
QFont mazeFont(int size, QFont::Weight weight = QFont::Normal);

/// A bouncing wall is a bar. A sticky one has bristles on its sticky face. A diode is a thin bar
/// with a triangle that points the way through.
void paintWall(QPainter& painter, QPointF centre, Way side, Wall wall, const Inks& inks);
/// A chevron towards the next board, a ring for the outer layer, or a cross for the inner one.
void paintLink(QPainter& painter, QPointF centre, Way way, const Inks& inks);
/// The first `portalPatterns` pairs each have an outline of their own; later ones add a number.
inline constexpr int portalPatterns = 12;
void paintPortal(QPainter& painter, QPointF centre, int index, const Inks& inks);
void paintGoal(QPainter& painter, QPointF centre, const QColor& colour);
/// Its tip is at `tip`, and `heading` has length 1.
void paintArrowhead(QPainter& painter, QPointF tip, QPointF heading, double size,
                    const QColor& colour);

} // namespace puzzlebox::maze
