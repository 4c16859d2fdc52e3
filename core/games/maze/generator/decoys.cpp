#include "core/games/maze/generator/decoys.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

/// Makes a cell outside both the path and the zone safe to step on, by giving it a safe number.
bool makeLure(Draft& draft, Cell cell) {
    const int largest = draft.table.largest();
    const int first = draft.rng.below(largest);
    for (int turn = 0; turn < largest; ++turn) {
        if (const int number = (first + turn) % largest + 1; draft.zone.isSafe(cell, number)) {
            draft.maze.setNumber(cell, number);
            return true;
        }
    }
    return false;
}

/// A passage leads both ways, so its ends must share a zone. Or one is on the path, and the other
/// is made a lure: without those, every passage on the solution would be the right one to take.
bool prepareEnds(Draft& draft, Cell one, Cell other) {
    for (const Cell end : {one, other}) {
        if (draft.maze.hasPassage(end) || draft.isCluttered(end) || end == draft.maze.start() ||
            end == draft.maze.goal()) {
            return false;
        }
    }
    if (one == other || draft.zone.contains(one) != draft.zone.contains(other)) {
        return false;
    }
    if (draft.onPath[one] == draft.onPath[other]) {
        return !draft.onPath[one];
    }
    return makeLure(draft, draft.onPath[one] ? other : one);
}

void addDecoyLinks(Draft& draft, int board, Way way) {
    const Shape& shape = draft.maze.shape();
    int wanted = std::clamp(shape.boardArea() / 30, 1, 2 + shape.boardArea() / 200);
    for (int tries = 20 * wanted; tries > 0 && wanted > 0; --tries) {
        const Cell cell = shape.firstOf(board) + draft.rng.below(shape.boardArea());
        if (prepareEnds(draft, cell, *shape.beyond(cell, way))) {
            draft.maze.addLink(cell, way);
            --wanted;
        }
    }
}

} // namespace

bool addDecoys(Draft& draft) {
    Maze& maze = draft.maze;
    const Shape& shape = maze.shape();
    const int portals = draft.recipe.portals;
    for (int tries = 100 * portals; tries > 0 && std::ssize(maze.portals()) < portals; --tries) {
        const Cell one = draft.rng.below(maze.cellCount());
        const Cell other = draft.rng.below(maze.cellCount());
        const bool apart = shape.boardCount() == 1 || shape.boardOf(one) != shape.boardOf(other);
        if (apart && prepareEnds(draft, one, other)) {
            maze.addPortal(one, other);
        }
    }
    for (int board = 0; board < shape.boardCount(); ++board) {
        for (const Way way : {Way::Right, Way::Down, Way::In}) {
            if (shape.beyond(shape.firstOf(board), way)) {
                addDecoyLinks(draft, board, way);
            }
        }
    }
    // The first patterns would otherwise always be the solution's.
    maze.shufflePortals(draft.rng);
    return std::ssize(maze.portals()) == portals;
}

} // namespace puzzlebox::maze
