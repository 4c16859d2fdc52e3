#include "core/games/sliding/board/graded_scramble.h"

#include "core/games/sliding/board/phase.h"
#include "core/games/sliding/board/scramble.h"

namespace puzzlebox::sliding {
namespace {

/// Of the tiles that are in their own line, all but the most that are in order.
int conflictsIn(const Board& board, Edge edge, int line) {
    int own = 0;
    // The lowest tile that ends a rising sequence of each length.
    std::vector<Tile> ends;
    for (int cell = 0; cell < board.cellCount(); ++cell) {
        const Tile tile = board[cell];
        if (tile == 0 || lineOf(board, edge, cell) != line ||
            lineOf(board, edge, tile - 1) != line) {
            continue;
        }
        ++own;
        if (const auto end = std::ranges::lower_bound(ends, tile); end != ends.end()) {
            *end = tile;
        } else {
            ends.push_back(tile);
        }
    }
    return own - static_cast<int>(ends.size());
}

/// Two swaps keep a board solvable.
Board withTwoSwaps(const Board& board, Rng& rng) {
    std::vector<Tile> tiles(board.tiles().begin(), board.tiles().end());
    for (int swaps = 0; swaps < 2;) {
        Tile& first = tiles[rng.below(board.cellCount())];
        Tile& second = tiles[rng.below(board.cellCount())];
        if (first != 0 && second != 0 && first != second) {
            std::swap(first, second);
            ++swaps;
        }
    }
    return {board.width(), board.height(), tiles};
}

} // namespace

int hardnessOf(const Board& board) {
    int conflicts = 0;
    for (int row = 0; row < board.height(); ++row) {
        conflicts += conflictsIn(board, Edge::Row, row);
    }
    for (int column = 0; column < board.width(); ++column) {
        conflicts += conflictsIn(board, Edge::Column, column);
    }
    return board.manhattan() + 2 * conflicts;
}

Board dailyScramble(int weekday, Rng& rng) {
    constexpr int side = 4;

    // The middles of bands of three. Ordinary scrambles gather around Thursday's.
    constexpr std::array middles{19, 25, 31, 39, 46, 51, 56};
    // A band takes a few hundred tries, so this only guarantees an end.
    constexpr int mostTries = 20'000;
    Board board = scramble(side, side, rng);

    // The outer bands are too rare to wait for, so the scramble is changed towards them.
    const auto gapOf = [&](const Board& each) {
        return std::abs(hardnessOf(each) - middles[weekday]);
    };
    for (int tries = 0, gap = gapOf(board); gap > 1 && tries < mostTries; ++tries) {
        const Board next = withTwoSwaps(board, rng);
        if (const int nextGap = gapOf(next); nextGap <= gap) {
            board = next;
            gap = nextGap;
        }
    }
    return board;
}

} // namespace puzzlebox::sliding
