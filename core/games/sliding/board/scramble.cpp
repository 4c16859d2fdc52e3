#include "core/games/sliding/board/scramble.h"

#include <numeric>

namespace puzzlebox::sliding {
namespace {

/// Every tile in its own half, solvable or not.
Board shuffledHalves(const Board& goal, Edge edge, Rng& rng) {
    const auto halfAt = [&](int cell) {
        return lineOf(goal, edge, cell) < halfOf(goal, edge) ? 0 : 1;
    };
    std::array<std::vector<Tile>, 2> halves;
    for (int cell = 0; cell < goal.cellCount(); ++cell) {
        halves[halfAt(cell)].push_back(goal[cell]);
    }
    for (std::vector<Tile>& half : halves) {
        rng.shuffle(half);
    }
    std::vector<Tile> tiles(goal.cellCount());
    for (int cell = 0; cell < goal.cellCount(); ++cell) {
        std::vector<Tile>& half = halves[halfAt(cell)];
        tiles[cell] = half.back();
        half.pop_back();
    }
    return {goal.width(), goal.height(), tiles};
}

} // namespace

Board scramble(int width, int height, Rng& rng) {
    std::vector<Tile> tiles(width * height);
    std::iota(tiles.begin(), tiles.end(), Tile{0});
    // Rejection keeps the draw uniform; even on 2×2, five shuffles in 24 pass.
    while (true) {
        rng.shuffle(tiles);
        const Board board(width, height, tiles);
        if (board.isSolvable() && board.manhattan() >= board.cellCount()) {
            return board;
        }
    }
}

Board scrambleFor(const Phase& phase, int width, int height, Rng& rng) {
    const Board goal(width, height);
    const Area area = phase.areaOn(goal);
    while (true) {
        const Board board = phase.isFirstHalf()
                                ? shuffledHalves(goal, phase.edge(), rng)
                                : area.around(scramble(area.width(), area.height(), rng));
        if (board.isSolvable() && !phase.isDone(board)) {
            return board;
        }
    }
}

} // namespace puzzlebox::sliding
