#include "core/games/sliding/coach/method.h"

namespace puzzlebox::sliding {
namespace {

using PhaseKind = Phase::Kind;

std::optional<int> frameWhenDone(const Attempt& attempt, const Phase& phase, int from) {
    for (int frame = from; frame <= attempt.length(); ++frame) {
        if (phase.isDone(attempt.boards[frame])) {
            return frame;
        }
    }
    return std::nullopt;
}

/// Adds the next phase, if it was finished.
bool follow(Method& method, const Attempt& attempt, const Phase& phase) {
    const int from = method.end();
    const std::optional<int> to = frameWhenDone(attempt, phase, from);
    if (to) {
        method.phases.push_back({phase, from, *to});
    }
    return to.has_value();
}

/// Any method separates the halves in the end, but only grids does so before solving much.
bool isBarelySolved(const Board& board, Edge edge) {
    int cells = 0;
    int home = 0;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        if (lineOf(board, edge, cell) < halfOf(board, edge)) {
            ++cells;
            home += board[cell] == cell + 1;
        }
    }
    return 3 * home < cells;
}

std::optional<Method> byGrids(const Attempt& attempt) {
    constexpr std::array ways{
        std::array{PhaseKind::SplitRows, PhaseKind::TopHalf, PhaseKind::BottomHalf},
        std::array{PhaseKind::SplitColumns, PhaseKind::LeftHalf, PhaseKind::RightHalf}};
    std::optional<Method> best;
    for (const auto& [separation, first, second] : ways) {
        const Phase opening{separation};
        Method method{{"grids", PHRASE("sliding", "Grids")}};
        if (!opening.fits(attempt.boards.front()) || !follow(method, attempt, opening)) {
            continue;
        }
        const int frame = method.phases[0].to;
        if (isBarelySolved(attempt.boards[frame], opening.edge()) &&
            (!best || frame < best->phases[0].to)) {
            if (follow(method, attempt, {first})) {
                follow(method, attempt, {second});
            }
            best = std::move(method);
        }
    }
    return best;
}

Phase lineIn(const Area& area, Edge edge) {
    return {edge == Edge::Row ? PhaseKind::Row : PhaseKind::Column, area.top(), area.left()};
}

/// The moves beyond the fewest, if the phase began at `from`. Empty where that is not known.
std::optional<int> wasteIn(const Attempt& attempt, const Solver& solver, const Phase& phase,
                           int from) {
    const Board& start = attempt.boards[from];
    const std::optional<int> to = frameWhenDone(attempt, phase, from);
    const PhaseTable* table = to ? solver.tableFor(phase, start) : nullptr;
    if (table == nullptr) {
        return std::nullopt;
    }
    return *to - from - table->distance(phase.areaOn(start).cutFrom(start));
}

/// A line can fall into place by chance. So the player is taken to go on as `usual`, unless the
/// other line is done for longer, and was reached more directly.
Edge edgeMeant(const Attempt& attempt, const Solver& solver, const Area& area, int from,
               Edge usual) {
    const Edge other = usual == Edge::Row ? Edge::Column : Edge::Row;
    const auto framesDone = [&](Edge edge) {
        return std::count_if(attempt.boards.begin() + from, attempt.boards.end(),
                             [&](const Board& board) { return lineIn(area, edge).isDone(board); });
    };
    if (framesDone(other) <= framesDone(usual)) {
        return usual;
    }
    const std::optional<int> usualWaste = wasteIn(attempt, solver, lineIn(area, usual), from);
    const std::optional<int> otherWaste = wasteIn(attempt, solver, lineIn(area, other), from);
    return usualWaste && otherWaste && *usualWaste <= *otherWaste ? usual : other;
}

Method byLines(const Attempt& attempt, const Solver& solver) {
    Method method;
    Area area(attempt.boards.front());
    Edge edge = Edge::Row;
    bool choseRow = false;
    bool choseColumn = false;
    for (; area.cellCount() > Phase::mostCellsOfRest; area.lose(edge)) {
        const bool choice = area.canLose(Edge::Row) && area.canLose(Edge::Column);
        edge = choice ? edgeMeant(attempt, solver, area, method.end(), edge) : area.nextEdge();
        if (!follow(method, attempt, lineIn(area, edge))) {
            break;
        }
        (edge == Edge::Row ? choseRow : choseColumn) |= choice;
    }
    if (area.cellCount() <= Phase::mostCellsOfRest) {
        follow(method, attempt, {PhaseKind::Rest, area.top(), area.left()});
    }
    if (choseRow && choseColumn) {
        method.name = {"fringe", PHRASE("sliding", "Fringe")};
    } else if (choseRow) {
        method.name = {"rows", PHRASE("sliding", "Rows")};
    } else if (choseColumn) {
        method.name = {"columns", PHRASE("sliding", "Columns")};
    }
    return method;
}

/// What may follow the phases that were finished.
std::vector<Phase> nextPhases(const Attempt& attempt, const Method& method) {
    if (attempt.objective.phase) {
        return {*attempt.objective.phase};
    }
    Area area(attempt.boards.front());
    for (const PlayedPhase& played : method.phases) {
        if (played.phase.isGrids()) {
            return {};
        }
        area.lose(played.phase.edge());
    }
    return {lineIn(area, Edge::Row),
            lineIn(area, Edge::Column),
            {PhaseKind::Rest, area.top(), area.left()}};
}

} // namespace

Method methodOf(const Attempt& attempt, const Solver& solver) {
    if (!attempt.objective.tiles.empty()) {
        return {};
    }
    if (attempt.objective.phase) {
        Method method;
        follow(method, attempt, *attempt.objective.phase);
        return method;
    }
    std::optional<Method> grids = byGrids(attempt);
    return grids ? std::move(*grids) : byLines(attempt, solver);
}

std::optional<UnfinishedPhase> unfinishedPhase(const Attempt& attempt, const Method& method,
                                               const Solver& solver) {
    if (attempt.isFinished() || !attempt.objective.tiles.empty()) {
        return std::nullopt;
    }
    std::optional<UnfinishedPhase> furthest;
    const int from = method.end();
    const Board& start = attempt.boards[from];
    for (const Phase& phase : nextPhases(attempt, method)) {
        const PhaseTable* table = phase.fits(start) ? solver.tableFor(phase, start) : nullptr;
        if (table == nullptr) {
            continue;
        }
        int to = attempt.length();
        while (!phase.canBegin(attempt.boards[to])) {
            --to;
        }
        const Area area = phase.areaOn(start);
        const int progress = table->distance(area.cutFrom(start)) -
                             table->distance(area.cutFrom(attempt.boards[to]));
        if (!furthest || progress > furthest->progress) {
            furthest = {{phase, from, to}, progress};
        }
    }
    return furthest;
}

} // namespace puzzlebox::sliding
