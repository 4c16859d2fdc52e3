#include "core/games/twenty48/teacher/odds.h"

#include "core/games/twenty48/engine/narrowing.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace puzzlebox::twenty48 {
namespace {

int rankAt(Bitboard board, int cell) {
    return static_cast<int>(board >> 4 * cell & 0xfU);
}

bool isInCorner(Bitboard board, int rank) {
    return std::ranges::any_of(std::array{0, 3, 12, 15},
                               [&](int cell) { return rankAt(board, cell) == rank; });
}

} // namespace

Odds::Chance Odds::ofMove(const Board& board, Direction move, int movesLeft) {
    const Bitboard bits = packed(board);
    return movesLeft > 0 ? afterMove(bits, rows_.afterstates(bits)[std::to_underlying(move)].board,
                                     movesLeft - 1)
                         : 0;
}

Direction Odds::bestMove(const Board& board, int movesLeft) {
    return std::ranges::max(board.legalMoves(), {},
                            [&](Direction move) { return ofMove(board, move, movesLeft); });
}

Odds::Chance Odds::afterMove(Bitboard before, Bitboard after, int movesLeft) {
    if (after == before || !hasEnoughTiles(after, movesLeft)) {
        return 0;
    }
    const int highest = highestRank(after);
    const bool made = highest >= aim_.rank;
    if (aim_.inCorner && !isInCorner(after, highest) &&
        (made || isInCorner(before, highestRank(before)))) {
        return 0;
    }
    if (made || movesLeft == 0) {
        return made ? certain : 0;
    }
    if (const auto found = known_[movesLeft].find(after); found != known_[movesLeft].end()) {
        return found->second;
    }
    Chance weighted = 0;
    for (Bitboard empty = vacancies(after); empty != 0; empty &= empty - 1) {
        const Bitboard two = lowestBit(empty);
        weighted += twosPercent_ * beforeMove(after | two, movesLeft) +
                    (100 - twosPercent_) * beforeMove(after | two << 1U, movesLeft);
    }
    return known_[movesLeft][after] = weighted / (Chance{100} * std::popcount(vacancies(after)));
}

Odds::Chance Odds::beforeMove(Bitboard board, int movesLeft) {
    Chance best = 0;
    for (const Afterstate& option : rows_.afterstates(board)) {
        best = std::max(best, afterMove(board, option.board, movesLeft - 1));
        if (best == certain) {
            break;
        }
    }
    return best;
}

bool Odds::hasEnoughTiles(Bitboard afterstate, int movesLeft) const {
    // A tile doubles at most once a move, so a smaller one than this comes too late.
    const int lowest = aim_.rank - movesLeft;
    // The fours that could still come in time.
    int sum = 4 * std::max(3 - lowest, 0);
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        const int rank = rankAt(afterstate, cell);
        sum += rank >= lowest ? tileOf(rank) : 0;
    }
    return sum >= tileOf(aim_.rank);
}

} // namespace puzzlebox::twenty48
