#include "core/games/sliding/board/scramble.h"

#include <numeric>

namespace puzzlebox::sliding {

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

} // namespace puzzlebox::sliding
