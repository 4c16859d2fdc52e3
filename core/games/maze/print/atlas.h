#pragma once

#include "core/games/maze/board/shape.h"

#include <QRect>

namespace puzzlebox::maze {

/// Some of the cells of one board.
struct Patch {
    int board = 0;
    QRect cells;
};

/// Where the boards lie on a plane: across and down as in the maze, and each layer below the one
/// before. Paper and screen both scale its units.
class Atlas {
public:
    static constexpr double cellSide = 40;
    /// For the numbers of the rows and columns, and for a board's name above them.
    static constexpr double rulerWidth = 26;
    static constexpr double rulerHeight = 20;
    static constexpr double nameHeight = 26;
    static constexpr double layerGap = 36;

    explicit Atlas(const Shape& shape) : shape_(shape) {}

    const Shape& shape() const { return shape_; }
    /// Of boards. The rows run on through the layers.
    int columns() const { return shape_.length(Shape::Across); }
    int rows() const { return shape_.boardCount() / columns(); }

    QRectF bounds() const;
    QRectF cellRect(Cell cell) const;
    QPointF centre(Cell cell) const { return cellRect(cell).center(); }
    std::optional<Cell> cellAt(QPointF point) const;
    /// The next cell on the plane, which may be on another board.
    std::optional<Cell> neighbour(Cell cell, Way side) const;

    Patch whole(int board) const { return {board, QRect(0, 0, shape_.width(), shape_.height())}; }
    std::vector<Cell> cellsOf(const Patch& patch) const;
    QRectF rectOf(const Patch& patch) const;
    /// With its rulers, its name and a margin.
    QRectF frameOf(const Patch& patch) const { return rectOf(patch) + margins(); }
    QMarginsF margins() const;
    /// Every board whose frame meets `area`.
    std::vector<Patch> boardsIn(const QRectF& area) const;
    /// The cells of those boards that meet it.
    std::vector<Patch> patchesIn(const QRectF& area) const;

private:
    QPointF originOf(int board) const;

    Shape shape_;
};

/// One step through a side, of length 1.
QPointF unitOf(Way side);

/// Clockwise.
inline QPointF quarterTurned(QPointF vector) {
    return {-vector.y(), vector.x()};
}

} // namespace puzzlebox::maze
