#include "core/games/minecube/aids/clicks.h"

#include "core/games/minecube/aids/reckoning.h"

namespace puzzlebox::minecube {
namespace {

/// The nearest explored cell from which one step enters `target`.
std::optional<Cell> doorstepOf(const Grid& grid, const Routes& routes, Cell target) {
    std::optional<Cell> nearest;
    for (const Cell cell : grid.beside(target)) {
        if (routes.reaches(cell) &&
            (!nearest || routes.distance(cell) < routes.distance(*nearest))) {
            nearest = cell;
        }
    }
    return nearest;
}

bool isOpenable(const Sight& sight, const Routes& routes, Cell cell) {
    return sight.isUnexplored(cell) && sight.look(cell) != Look::Flag &&
           doorstepOf(sight.grid(), routes, cell);
}

std::optional<Cell> nearestOpenable(const Sight& sight, const std::vector<Cell>& cells) {
    const Routes routes = sight.safeRoutes();
    const auto steps = [&](Cell cell) {
        return routes.distance(doorstepOf(sight.grid(), routes, cell).value());
    };
    std::optional<Cell> nearest;
    for (const Cell cell : cells) {
        if (isOpenable(sight, routes, cell) && (!nearest || steps(cell) < steps(*nearest))) {
            nearest = cell;
        }
    }
    return nearest;
}

/// The cells that a number calls safe. Where the main one lacks mines, the six-count may do.
Result<std::vector<Cell>> cellsClearedBy(const Sight& sight, Cell number) {
    std::optional<Reckoning> rest = reckon(sight, number);
    if (!rest) {
        return failure(PHRASE("minecube", "That cell shows no number."));
    }
    if (rest->needed < 0) {
        return failure(PHRASE("minecube", "There are too many flags around this number."));
    }
    if (const int needed = rest->needed; needed > 0) {
        rest = reckon(sight, number, Scope::Beside);
        if (!rest || !rest->isSatisfied() || (rest->unknown.empty() && rest->markedSafe.empty())) {
            return failure(COUNTED_PHRASE("minecube", "This number still needs %n mine(s)."),
                           needed);
        }
    }
    std::vector<Cell> cells = std::move(rest->unknown);
    cells.insert(cells.end(), rest->markedSafe.begin(), rest->markedSafe.end());
    if (cells.empty()) {
        return failure(PHRASE("minecube", "Nothing is left to open around this number."));
    }
    return cells;
}

} // namespace

Result<std::vector<Minecube::Move>> movesToOpen(const Sight& sight, Cell target) {
    if (target == sight.player()) {
        return std::vector<Minecube::Move>();
    }
    TRY(sight.checkEntry(target));
    const Routes routes = sight.safeRoutes();
    const std::optional<Cell> doorstep = doorstepOf(sight.grid(), routes, target);
    if (!doorstep) {
        return failure(PHRASE("minecube", "You cannot walk there yet. Open a cell that shares a "
                                          "face with it first."));
    }
    std::vector<Cell> walk = routes.to(*doorstep);
    walk.push_back(target);
    const std::vector<Direction> steps = stepsAlong(sight.grid(), sight.player(), walk);
    return std::vector<Minecube::Move>(steps.begin(), steps.end());
}

Result<std::vector<Minecube::Move>> movesToOpenAround(const Puzzle& puzzle, const State& state,
                                                      Cell number) {
    State now = state;
    const Sight sight(puzzle, now);
    TRY_LET(cells, cellsClearedBy(sight, number));
    std::vector<Minecube::Move> moves;
    while (now.minesHit == state.minesHit && !Minecube::status(puzzle, now).over) {
        const std::optional<Cell> next = nearestOpenable(sight, cells);
        if (!next) {
            break;
        }
        TRY_LET(leg, movesToOpen(sight, *next));
        for (const Minecube::Move& move : leg) {
            now = Minecube::apply(puzzle, now, move).value();
        }
        moves.insert(moves.end(), leg.begin(), leg.end());
    }
    if (moves.empty()) {
        return failure(PHRASE("minecube", "You cannot walk to this number's other cells yet."));
    }
    return moves;
}

std::vector<bool> openableCells(const Sight& sight) {
    const Routes routes = sight.safeRoutes();
    std::vector<bool> openable(sight.grid().cellCount());
    for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
        openable[cell] = isOpenable(sight, routes, cell);
    }
    return openable;
}

} // namespace puzzlebox::minecube
