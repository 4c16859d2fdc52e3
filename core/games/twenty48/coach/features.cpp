#include "core/games/twenty48/coach/features.h"

#include "core/base/divided_up.h"

#include <algorithm>
#include <cstdlib>

namespace puzzlebox::twenty48 {
namespace {

int stepsApart(int one, int other) {
    return std::abs(one / Board::side - other / Board::side) +
           std::abs(one % Board::side - other % Board::side);
}

void extendChain(const Board& board, std::vector<int>& chain, std::vector<int>& heaviest) {
    constexpr int lowestRank = 4;
    if (sumOf(board, chain) > sumOf(board, heaviest)) {
        heaviest = chain;
    }
    const int last = chain.back();
    // Two equal tiles are about to be one, but a third adds nothing.
    const bool paired =
        chain.size() > 1 && board.ranks[chain[chain.size() - 2]] == board.ranks[last];
    for (int next = 0; next < Board::cellCount; ++next) {
        if (stepsApart(last, next) == 1 && board.ranks[next] >= lowestRank &&
            board.ranks[next] <= board.ranks[last] - (paired ? 1 : 0) &&
            std::ranges::count(chain, next) == 0) {
            chain.push_back(next);
            extendChain(board, chain, heaviest);
            chain.pop_back();
        }
    }
}

} // namespace

bool holdsCorner(const Board& board) {
    return std::ranges::any_of(std::array{0, 3, 12, 15},
                               [&](int cell) { return board.ranks[cell] == board.bestRank(); });
}

bool mustLeaveCorner(const Board& board) {
    const std::vector<Direction> moves = board.legalMoves();
    return holdsCorner(board) && !moves.empty() && std::ranges::none_of(moves, [&](Direction move) {
               return holdsCorner(slide(board, move).after);
           });
}

unsigned ranksMerged(const Board& board, const Slide& slid) {
    unsigned ranks = 0;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board.ranks[cell] != 0 &&
            slid.after.ranks[slid.destinations[cell]] != board.ranks[cell]) {
            ranks |= 1U << board.ranks[cell];
        }
    }
    return ranks;
}

unsigned ranksReadyToMerge(const Board& board) {
    return ranksMerged(board, slide(board, Direction::Left)) |
           ranksMerged(board, slide(board, Direction::Up));
}

std::vector<int> chainOf(const Board& board) {
    std::vector<int> heaviest;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board.ranks[cell] == board.bestRank()) {
            std::vector chain{cell};
            extendChain(board, chain, heaviest);
        }
    }
    return heaviest;
}

int sumOf(const Board& board, std::span<const int> cells) {
    int sum = 0;
    for (const int cell : cells) {
        sum += tileOf(board.ranks[cell]);
    }
    return sum;
}

std::string tilesText(const Board& board, std::span<const int> cells) {
    std::string text;
    for (const int cell : cells) {
        text += (text.empty() ? "" : "–") + std::to_string(tileOf(board.ranks[cell]));
    }
    return text;
}

std::vector<int> trappedCells(const Board& board) {
    std::vector<int> cells;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        bool trapped = board.ranks[cell] != 0;
        for (int other = 0; trapped && other < Board::cellCount; ++other) {
            trapped = stepsApart(cell, other) != 1 || board.ranks[other] >= board.ranks[cell] + 2;
        }
        if (trapped) {
            cells.push_back(cell);
        }
    }
    return cells;
}

int closePairs(const Board& board) {
    int pairs = 0;
    for (int one = 0; one < Board::cellCount; ++one) {
        for (int other = 0; other < one; ++other) {
            const auto [low, high] = std::minmax(board.ranks[one], board.ranks[other]);
            pairs += stepsApart(one, other) == 1 && low > 0 && high - low <= 1 ? 1 : 0;
        }
    }
    return pairs;
}

std::optional<int> stepsBetween(const Board& board, int rank, int otherRank) {
    std::optional<int> fewest;
    for (int one = 0; one < Board::cellCount; ++one) {
        for (int other = 0; board.ranks[one] == rank && other < Board::cellCount; ++other) {
            if (board.ranks[other] == otherRank) {
                fewest = std::min(fewest.value_or(Board::cellCount), stepsApart(one, other));
            }
        }
    }
    return fewest;
}

int percentOfSpawns(const Board& afterstate, int twosPercent,
                    const std::function<bool(const Board&)>& test) {
    int total = 0;
    forEachSpawn(afterstate, twosPercent,
                 [&](const Board& spawned, int percent) { total += test(spawned) ? percent : 0; });
    const int empty = static_cast<int>(std::ranges::count(afterstate.ranks, 0));
    return dividedUp(total, empty);
}

} // namespace puzzlebox::twenty48
