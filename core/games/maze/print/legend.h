#pragma once

#include "core/base/message.h"
#include "core/games/maze/print/maze_painter.h"

#include <functional>

namespace puzzlebox::maze {

/// One symbol, shown in a strip of cells that the real rules play on.
struct LegendEntry {
    static constexpr int stripCells = 5;

    Phrase title;
    Phrase text;
    Maze maze;
    int board = 0;
    /// Whether a player of that maze needs to know the symbol.
    std::function<bool(const Maze&)> appearsIn;
    /// The cell whose jump to the right is shown.
    std::optional<Cell> jumper;
};

std::vector<LegendEntry> legendEntries();
void paintLegendStrip(QPainter& painter, const LegendEntry& entry, const QRectF& box,
                      const Inks& inks);

} // namespace puzzlebox::maze
