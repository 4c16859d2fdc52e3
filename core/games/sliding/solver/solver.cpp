#include "core/games/sliding/solver/solver.h"

#include "core/games/sliding/board/objective.h"
#include "core/games/sliding/solver/beam_search.h"
#include "core/games/sliding/solver/optimal_search.h"
#include "core/games/sliding/solver/separation_search.h"
#include "core/games/sliding/solver/shortcuts.h"
#include "core/games/sliding/solver/tile_by_tile.h"

#include <cassert>

namespace puzzlebox::sliding {
namespace {

/// A random 10×10 board takes about half of these.
constexpr std::uint64_t beamNodes = 6'000'000;
constexpr std::uint64_t polishingNodes = 3'000'000;

bool isLarge(const Area& area) {
    return area.cellCount() > TableStore::mostCellsOfSmallBoard;
}

/// Solves the rows and columns around a small board. The large tables of 4×4 are passed by, so that
/// nobody waits for them on another size.
std::vector<Slide> reduce(Board& board, Area& area, Budget& budget) {
    std::vector<Slide> moves;
    Budget share(beamNodes, budget);
    for (; isLarge(area) && !budget.cancelled(); area.lose(area.nextEdge())) {
        budget.setProgress(1 - static_cast<float>(area.cellCount()) /
                                   static_cast<float>(board.cellCount()));
        const Board part = area.cutFrom(board);
        const std::vector<Slide> plain = edgeTileByTile(part, area.nextEdge());
        // A longer way can still be the better one, for what it does to the other tiles.
        const int longest = static_cast<int>(plain.size()) * 2;
        extend(board, moves, edgeByBeam(part, area.nextEdge(), longest, share).value_or(plain));
    }
    return moves;
}

/// Solves the first `lines` rows or columns of a board, with no thought for the other tiles.
std::vector<Slide> firstLines(Board board, Edge edge, int lines, Budget& budget) {
    std::vector<Slide> moves;
    Budget share(beamNodes, budget);
    for (Area area(board); lines > 0; --lines, area.lose(edge)) {
        const Board part = area.cutFrom(board);
        if (!areHome(board, area.cellsOf(edge))) {
            const std::vector<Slide> plain = edgeTileByTile(part, edge);
            extend(board, moves,
                   edgeByBeam(part, edge, static_cast<int>(plain.size()), share, lines)
                       .value_or(plain));
        }
    }
    return moves;
}

std::vector<Slide> separation(const Board& board, Edge edge, Budget& budget) {
    constexpr int mostMovesACell = 10;
    Budget share(beamNodes, budget);
    auto found = separationByBeam(board, edge, mostMovesACell * board.cellCount(), share);
    return found ? std::move(*found) : firstLines(board, edge, halfOf(board, edge), budget);
}

} // namespace

std::span<const PatternTable> Solver::prepare(const Board& board, Budget& budget) const {
    Area area(board);
    while (!hasTables(board) && isLarge(area)) {
        area.lose(area.nextEdge());
    }
    return store_.tablesFor(area.cutFrom(Board(board.width(), board.height())), cacheFolder_,
                            budget);
}

std::optional<Answer> Solver::solve(const Board& board, Budget& budget) const {
    assert(board.isSolvable());
    const std::span tables = prepare(board, budget);
    const std::uint64_t spentBefore = budget.spent();
    Answer answer;
    Board reached = board;
    Area area(board);
    if (!hasTables(board)) {
        answer.slides = reduce(reached, area, budget);
    }
    if (budget.cancelled()) {
        return std::nullopt;
    }

    const Board rest = area.cutFrom(reached);
    // The end of a larger board is a small part of the work, and keeps its progress to itself.
    Budget quiet(Budget::unlimited, budget);
    const auto shortest = shortestSolution(tables, rest, hasTables(board) ? budget : quiet);
    extend(reached, answer.slides, shortest ? *shortest : solveTileByTile(rest));
    answer.optimal = shortest && hasTables(board);
    if (!answer.optimal) {
        answer.slides = withShortcuts(answer.slides,
                                      findShortcuts(board, answer.slides, polishingNodes, budget));
    }
    if (budget.cancelled()) {
        return std::nullopt;
    }
    answer.nodes = budget.spent() - spentBefore;
    budget.setProgress(1);
    return answer;
}

std::optional<Answer> Solver::finish(const Phase& phase, const Board& board, Budget& budget) const {
    const std::uint64_t spentBefore = budget.spent();
    std::optional<Answer> answer = Answer{};
    if (phase.isDone(board)) {
        answer->optimal = true;
    } else if (!phase.canBegin(board)) {
        answer = solve(board, budget);
        if (answer) {
            answer->optimal = false;
        }
    } else if (const Board part = phase.areaOn(board).cutFrom(board);
               const PhaseTable* table = tableFor(phase, board)) {
        answer = Answer{table->shortestWay(part), true};
    } else if (phase.isSplit()) {
        answer->slides = separation(board, phase.edge(), budget);
    } else if (phase.isFirstHalf()) {
        answer->slides = firstLines(board, phase.edge(), halfOf(board, phase.edge()), budget);
    } else if (phase.isGrids()) {
        answer = solve(part, budget);
    } else {
        answer->slides = firstLines(part, phase.edge(), 1, budget);
    }
    if (!answer || budget.cancelled()) {
        return std::nullopt;
    }
    return Answer{untilDone({phase}, board, std::move(answer->slides)), answer->optimal,
                  budget.spent() - spentBefore};
}

} // namespace puzzlebox::sliding
