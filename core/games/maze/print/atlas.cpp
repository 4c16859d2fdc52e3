#include "core/games/maze/print/atlas.h"

#include "core/base/divided_up.h"

#include <algorithm>

namespace puzzlebox::maze {

Atlas::Atlas(const Shape& shape) : shape_(shape), boardsPerSheet_(shape.boardCount()) {}

Atlas::Atlas(const Shape& shape, QSizeF room, int boardsPerSheet)
    : shape_(shape), keepsLayers_(false), boardsPerSheet_(boardsPerSheet) {
    const double scale = wrapInto(room);
    Atlas layered = *this;
    layered.keepsLayers_ = true;
    if (boardsPerSheet % layered.boardsPerBlock() == 0) {
        // Links point the right way only in whole layers, which is worth much while the cells stay
        // large. A page's room is at the least scale that a pencil can use, which must not be lost.
        const double least = scale >= 1 ? 1.0 : 0.92 * scale;
        if (layered.wrapInto(room) >= least) {
            *this = layered;
        }
    }
}

double Atlas::wrapInto(QSizeF room) {
    const int blocks = boardsPerSheet_ / boardsPerBlock();
    double bestScale = 0;
    int best = 1;
    for (blocksAcross_ = 1; blocksAcross_ <= blocks; ++blocksAcross_) {
        const double scale =
            std::min(room.width() / (sheetSize().width() * blockPitch().width() - gap()),
                     room.height() / (sheetSize().height() * blockPitch().height() - gap()));
        if (scale > bestScale) {
            bestScale = scale;
            best = blocksAcross_;
        }
    }
    blocksAcross_ = best;
    return bestScale;
}

QSize Atlas::blockSize() const {
    return keepsLayers_ ? QSize(shape_.length(Shape::Across), shape_.length(Shape::Down))
                        : QSize(1, 1);
}

QSize Atlas::sheetSize() const {
    const int blocks = boardsPerSheet_ / boardsPerBlock();
    return {blocksAcross_, dividedUp(blocks, blocksAcross_)};
}

QSizeF Atlas::framePitch() const {
    return (QSizeF(shape_.width(), shape_.height()) * cellSide).grownBy(margins());
}

QSizeF Atlas::blockPitch() const {
    const QSizeF frame = framePitch();
    return {blockSize().width() * frame.width() + gap(),
            blockSize().height() * frame.height() + gap()};
}

QMarginsF Atlas::margins() const {
    constexpr double margin = 12;
    return {rulerWidth, rulerHeight + (shape_.boardCount() > 1 ? nameHeight : 0), margin, margin};
}

QPoint Atlas::slotOf(int board) const {
    const int perBlock = boardsPerBlock();
    const int block = board % boardsPerSheet_ / perBlock;
    const int blockRow = board / boardsPerSheet_ * sheetSize().height() + block / blocksAcross_;
    return {block % blocksAcross_ * blockSize().width() + board % blockSize().width(),
            blockRow * blockSize().height() + board % perBlock / blockSize().width()};
}

QPointF Atlas::originOf(int board) const {
    const QPoint slot = slotOf(board);
    const QPoint block(slot.x() / blockSize().width(), slot.y() / blockSize().height());
    const QSizeF pitch = framePitch();
    return QPointF(slot.x() * pitch.width() + margins().left(),
                   slot.y() * pitch.height() + margins().top()) +
           QPointF(block) * gap();
}

QRectF Atlas::bounds() const {
    return {0, 0, blocksAcross_ * blockPitch().width() - gap(),
            frameOf(whole(shape_.boardCount() - 1)).bottom()};
}

std::vector<QLineF> Atlas::layerRules() const {
    std::vector<QLineF> rules;
    if (!keepsLayers()) {
        return rules;
    }
    const QRectF all = bounds();
    for (int column = 1; column < blocksAcross_; ++column) {
        const double x = column * blockPitch().width() - layerGap / 2;
        rules.emplace_back(x, rulerHeight, x, all.bottom() - margins().bottom());
    }
    for (int row = 1; row * blockPitch().height() < all.bottom(); ++row) {
        const double y = row * blockPitch().height() - layerGap / 2;
        rules.emplace_back(rulerWidth, y, all.right() - margins().right(), y);
    }
    return rules;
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
    const QPoint next = slotOf(shape_.boardOf(cell)) + unitOf(side).toPoint();
    const int across = (side <= Way::Right ? shape_.width() : shape_.height()) - 1;
    for (int board = 0; board < shape_.boardCount(); ++board) {
        if (slotOf(board) == next) {
            return shape_.firstOf(board) + cell % shape_.boardArea() - across * shape_.offset(side);
        }
    }
    return std::nullopt;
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
