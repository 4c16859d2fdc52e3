#pragma once

#include "core/games/maze/board/shape.h"

#include <QLineF>
#include <QRect>

namespace puzzlebox::maze {

/// Some of the cells of one board.
struct Patch {
    int board = 0;
    QRect cells;
};

/// Where the boards lie on a plane. Paper and screen both scale its units.
class Atlas {
public:
    static constexpr double cellSide = 40;
    /// For the numbers of the rows and columns, and for a board's name above them.
    static constexpr double rulerWidth = 26;
    static constexpr double rulerHeight = 20;
    static constexpr double nameHeight = 26;
    static constexpr double layerGap = 36;

    /// Across and down as in the maze, and each layer below the one before.
    explicit Atlas(const Shape& shape);
    /// Wrapped so that the cells are largest when it is scaled into `room`. Layers keep their own
    /// rows and columns where that costs little; otherwise the boards run on like words.
    Atlas(const Shape& shape, QSizeF room) : Atlas(shape, room, shape.boardCount()) {}
    /// The same for sheets of so many boards, each below the one before.
    Atlas(const Shape& shape, QSizeF room, int boardsPerSheet);

    const Shape& shape() const { return shape_; }
    /// Whether a link's chevron points at the board that it lands on.
    bool keepsLayers() const { return keepsLayers_; }
    /// The lines that set whole layers apart.
    std::vector<QLineF> layerRules() const;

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

    bool operator==(const Atlas&) const = default;

private:
    /// The boards that stay together: a layer, or only one.
    QSize blockSize() const;
    int boardsPerBlock() const { return blockSize().width() * blockSize().height(); }
    /// In blocks.
    QSize sheetSize() const;
    QSizeF blockPitch() const;
    QSizeF framePitch() const;
    double gap() const { return keepsLayers() ? layerGap : 0; }
    /// A board's column and row on the plane.
    QPoint slotOf(int board) const;
    QPointF originOf(int board) const;
    /// Picks the best `blocksAcross_`, and returns the scale at which a sheet then fills `room`.
    double wrapInto(QSizeF room);

    Shape shape_;
    bool keepsLayers_ = true;
    int boardsPerSheet_;
    int blocksAcross_ = 1;
};

/// One step through a side, of length 1.
QPointF unitOf(Way side);

/// Clockwise.
inline QPointF quarterTurned(QPointF vector) {
    return {-vector.y(), vector.x()};
}

} // namespace puzzlebox::maze
