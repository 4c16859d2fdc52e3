#include "core/games/sliding/coach/splits.h"

#include "core/games/sliding/solver/area.h"

namespace puzzlebox::sliding {
namespace {

/// Players finish a 2×3 in one go.
constexpr int cellsOfTheRest = 6;

/// The edge of an area that is complete, if everything outside the area is too.
std::optional<Edge> completeEdge(const Board& board, const Area& area, std::span<const int> done) {
    if (area.cellCount() <= cellsOfTheRest || !areHome(board, done)) {
        return std::nullopt;
    }
    for (const Edge edge : {area.nextEdge(), Edge::Row, Edge::Column}) {
        if (area.canLose(edge) && areHome(board, area.cellsOf(edge))) {
            return edge;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Split> splitsOf(const Attempt& attempt) {
    const Board& start = attempt.boards.front();
    std::vector<Split> splits;
    const auto endSplit = [&](Message label, int frame, int colouredCell) {
        const int from = splits.empty() ? 0 : splits.back().frame;
        splits.push_back({.label = std::move(label),
                          .frame = frame,
                          .time = attempt.times[frame] - attempt.times[from],
                          .moves = frame - from,
                          .colour = start.layerOf(colouredCell + 1)});
    };

    Area area(start);
    std::vector<int> done;
    for (int frame = 0; frame <= attempt.length(); ++frame) {
        while (const auto edge = completeEdge(attempt.boards[frame], area, done)) {
            const std::vector<int> cells = area.cellsOf(*edge);
            endSplit(*edge == Edge::Row ? Message(PHRASE("sliding", "Row %1"), area.top() + 1)
                                        : Message(PHRASE("sliding", "Column %1"), area.left() + 1),
                     frame, cells.back());
            done.insert(done.end(), cells.begin(), cells.end());
            area.lose(*edge);
        }
    }
    if (!splits.empty() && splits.back().frame < attempt.length()) {
        endSplit(attempt.isFinished() ? PHRASE("sliding", "The rest")
                                      : PHRASE("sliding", "Unfinished"),
                 attempt.length(), area.cellsOf(Edge::Column).back());
    }
    return splits;
}

} // namespace puzzlebox::sliding
