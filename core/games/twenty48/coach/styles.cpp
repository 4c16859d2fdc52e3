#include "core/games/twenty48/coach/styles.h"

#include <algorithm>

namespace puzzlebox::twenty48 {
namespace {

std::int64_t snakeWorth(const Board& board) {
    constexpr std::array<std::int64_t, Board::cellCount> weights{
        400, 280, 200, 140, 36, 50, 70, 100, 25, 18, 12, 8, 1, 2, 4, 6};
    constexpr std::int64_t worthOfRoom = 200;
    std::int64_t worth = 0;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        worth += board.ranks[cell] == 0 ? worthOfRoom : weights[cell] * tileOf(board.ranks[cell]);
    }
    return worth;
}

} // namespace

Direction circlingMove(const Board& board, Direction last) {
    std::array circle{Direction::Left, Direction::Down, Direction::Right, Direction::Up};
    std::ranges::rotate(circle, std::ranges::find(circle, last) + 1);
    return *std::ranges::find_first_of(circle, board.legalMoves());
}

Direction cornerMove(const Board& board) {
    return std::ranges::max(board.legalMoves(), {}, [&](Direction move) {
        const Board after = slide(board, move).after;
        std::int64_t next = 0;
        for (const Direction reply : directions) {
            next = std::max(next, snakeWorth(slide(after, reply).after));
        }
        return snakeWorth(after) + next;
    });
}

} // namespace puzzlebox::twenty48
