#include "core/games/maze/print/atlas.h"

namespace puzzlebox::maze {

QMarginsF Atlas::margins() const {
    constexpr double margin = 12;
    return {rulerWidth, rulerHeight + (shape_.boardCount() > 1 ? nameHeight : 0), margin, margin};
}

QPointF Atlas::originOf(int board) const {
    const QSizeF pitch = (QSizeF(shape_.width(), shape_.height()) * cellSide).grownBy(margins());
    const int row = board / columns();
    const int layer = row / shape_.length(Shape::Down);
    return {board % columns() * pitch.width() + margins().left(),
            row * pitch.height() + layer * layerGap + margins().top()};
}

QRectF Atlas::bounds() const {
    return {QPointF(), frameOf(whole(shape_.boardCount() - 1)).bottomRight()};
}

QRectF Atlas::cellRect(Cell cell) const {
    const int square = cell % shape_.boardArea();
    return rectOf(
        {shape_.boardOf(cell), QRect(square % shape_.width(), square / shape_.width(), 1, 1)});
}

QRectF Atlas::rectOf(const Patch& patch) const {
    return {originOf(patch.board) + QPointF(patch.cells.topLeft()) * cellSide,
            QSizeF(patch.cells.size()) * cellSide};
}

std::vector<Cell> Atlas::cellsOf(const Patch& patch) const {
    std::vector<Cell> cells;
    for (int y = patch.cells.top(); y <= patch.cells.bottom(); ++y) {
        for (int x = patch.cells.left(); x <= patch.cells.right(); ++x) {
            cells.push_back(shape_.firstOf(patch.board) + y * shape_.width() + x);
        }
    }
    return cells;
}

std::optional<Cell> Atlas::cellAt(QPointF point) const {
    const std::vector<Patch> hit = patchesIn(QRectF(point, QSizeF(0.001, 0.001)));
    return hit.empty() ? std::nullopt : std::optional(cellsOf(hit.front()).front());
}

std::optional<Cell> Atlas::neighbour(Cell cell, Way side) const {
    if (const std::optional<Cell> inside = shape_.beside(cell, side)) {
        return inside;
    }
    const int board = shape_.boardOf(cell);
    const QPoint next = QPoint(board % columns(), board / columns()) + unitOf(side).toPoint();
    if (!QRect(0, 0, columns(), rows()).contains(next)) {
        return std::nullopt;
    }
    const int across = (side <= Way::Right ? shape_.width() : shape_.height()) - 1;
    return shape_.firstOf(next.y() * columns() + next.x()) + cell % shape_.boardArea() -
           across * shape_.offset(side);
}

std::vector<Patch> Atlas::boardsIn(const QRectF& area) const {
    std::vector<Patch> boards;
    for (int board = 0; board < shape_.boardCount(); ++board) {
        if (frameOf(whole(board)).intersects(area)) {
            boards.push_back(whole(board));
        }
    }
    return boards;
}

std::vector<Patch> Atlas::patchesIn(const QRectF& area) const {
    std::vector<Patch> patches;
    for (const Patch& board : boardsIn(area)) {
        const QRectF shown = area.intersected(rectOf(board)).translated(-originOf(board.board));
        const QRect cells =
            QRectF(shown.topLeft() / cellSide, shown.size() / cellSide).toAlignedRect() &
            board.cells;
        if (!shown.isEmpty() && !cells.isEmpty()) {
            patches.push_back({board.board, cells});
        }
    }
    return patches;
}

QPointF unitOf(Way side) {
    constexpr std::array units{QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)};
    return units[std::to_underlying(side)];
}

} // namespace puzzlebox::maze
