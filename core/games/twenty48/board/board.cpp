#include "core/games/twenty48/board/board.h"

namespace puzzlebox::twenty48 {
namespace {

/// The cell that is `depth` cells from the wall that the tiles slide to.
int cellFromWall(Direction direction, int line, int depth) {
    const bool backward = direction == Direction::Down || direction == Direction::Right;
    const int along = backward ? Board::side - 1 - depth : depth;
    const bool vertical = direction == Direction::Up || direction == Direction::Down;
    return vertical ? along * Board::side + line : line * Board::side + along;
}

} // namespace

int Board::bestRank() const {
    return std::ranges::max(ranks);
}

std::vector<Direction> Board::legalMoves() const {
    std::vector<Direction> moves;
    for (const Direction direction : directions) {
        if (slide(*this, direction).after != *this) {
            moves.push_back(direction);
        }
    }
    return moves;
}

bool Board::isStuck() const {
    return std::ranges::all_of(
        directions, [this](Direction direction) { return slide(*this, direction).after == *this; });
}

Slide slide(const Board& board, Direction direction) {
    Slide result;
    for (int line = 0; line < Board::side; ++line) {
        int filled = 0;
        // The rank of the last tile placed, unless that has merged already.
        int mergeable = 0;
        for (int depth = 0; depth < Board::side; ++depth) {
            const int from = cellFromWall(direction, line, depth);
            const int rank = board.ranks[from];
            if (rank == 0) {
                continue;
            }
            const bool merges = rank == mergeable && rank < Board::topRank;
            const int to = cellFromWall(direction, line, merges ? filled - 1 : filled++);
            result.after.ranks[to] = static_cast<std::uint8_t>(merges ? rank + 1 : rank);
            result.destinations[from] = static_cast<std::uint8_t>(to);
            result.gained += merges ? tileOf(rank + 1) : 0;
            mergeable = merges ? 0 : rank;
        }
    }
    return result;
}

Spawn drawSpawn(const Board& board, int twosPercent, Rng& rng) {
    std::vector<int> empty;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board.ranks[cell] == 0) {
            empty.push_back(cell);
        }
    }
    const int cell = rng.pick(empty);
    return {cell, rng.chance(twosPercent) ? 1 : 2};
}

} // namespace puzzlebox::twenty48
