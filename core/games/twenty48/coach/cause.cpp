#include "core/games/twenty48/coach/cause.h"

#include "core/games/twenty48/coach/features.h"
#include "core/games/twenty48/coach/wording.h"

#include <algorithm>
#include <bit>

namespace puzzlebox::twenty48 {
namespace {

using Kind = Cause::Kind;

/// Each test compares the boards that the two moves leave, before the new tile.
class Comparison {
public:
    Comparison(const Board& board, Direction played, Direction better, int twosPercent)
        : board_(board),
          played_(slide(board, played)),
          better_(slide(board, better)),
          betterName_(nameOf(better)),
          twosPercent_(twosPercent) {}

    std::optional<Cause> death() const;
    std::optional<Cause> corner() const;
    std::optional<Cause> merge() const;
    std::optional<Cause> chain() const;
    std::optional<Cause> forced() const;
    std::optional<Cause> trap() const;
    std::optional<Cause> room() const;
    std::optional<Cause> order() const;
    std::optional<Cause> neighbours() const;
    std::optional<Cause> freedom() const;

private:
    std::vector<int> cellsWith(int rank) const;
    /// The tiles that the played move took to a cell.
    std::vector<int> sourcesOf(int cell) const;

    const Board& board_;
    Slide played_;
    Slide better_;
    Phrase betterName_;
    int twosPercent_;
};

std::vector<int> Comparison::cellsWith(int rank) const {
    std::vector<int> cells;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board_.ranks[cell] == rank) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<int> Comparison::sourcesOf(int cell) const {
    std::vector<int> cells;
    for (int from = 0; from < Board::cellCount; ++from) {
        if (board_.ranks[from] != 0 && played_.destinations[from] == cell) {
            cells.push_back(from);
        }
    }
    return cells;
}

std::optional<Cause> Comparison::death() const {
    const int risk = percentOfSpawns(played_.after, twosPercent_, &Board::isStuck);
    if (risk <= percentOfSpawns(better_.after, twosPercent_, &Board::isStuck)) {
        return std::nullopt;
    }
    return Cause{Kind::Death,
                 PHRASE("2048", "the game was put at risk"),
                 {PHRASE("2048", "The next tile had a %1% chance of leaving no move."), risk}};
}

std::optional<Cause> Comparison::corner() const {
    if (holdsCorner(played_.after) || !holdsCorner(better_.after)) {
        return std::nullopt;
    }
    const int rank = board_.bestRank();
    if (holdsCorner(board_)) {
        return Cause{Kind::Corner,
                     PHRASE("2048", "the corner was given up"),
                     {played_.after.bestRank() > rank
                          ? PHRASE("2048", "The largest tile, %1, was made away from the corner.")
                          : PHRASE("2048", "The %1 left its corner."),
                      tileOf(played_.after.bestRank())},
                     cellsWith(rank)};
    }
    return Cause{Kind::Corner,
                 PHRASE("2048", "the corner was not taken"),
                 {PHRASE("2048", "%1 would have put the %2 in a corner."), betterName_,
                  tileOf(better_.after.bestRank())},
                 cellsWith(rank)};
}

std::optional<Cause> Comparison::merge() const {
    const unsigned lost = ranksMerged(board_, better_) & ~ranksMerged(board_, played_) &
                          ~ranksReadyToMerge(played_.after);
    if (lost == 0) {
        return std::nullopt;
    }
    const int rank = static_cast<int>(std::bit_width(lost)) - 1;
    const bool only = played_.gained == 0 && std::has_single_bit(ranksReadyToMerge(board_));
    // Parting two small tiles matters only when nothing else merges.
    constexpr int notableRank = 4;
    if (!only && rank < notableRank) {
        return std::nullopt;
    }
    return Cause{Kind::Merge,
                 only ? PHRASE("2048", "the only merge was lost")
                      : PHRASE("2048", "a merge was lost"),
                 {PHRASE("2048", "It parted two %1s that were ready to merge."), tileOf(rank)},
                 cellsWith(rank)};
}

std::optional<Cause> Comparison::chain() const {
    const std::vector<int> before = chainOf(board_);
    const std::vector<int> left = chainOf(played_.after);
    const std::vector<int> kept = chainOf(better_.after);
    const int worth = sumOf(played_.after, left);
    if (worth >= sumOf(better_.after, kept)) {
        return std::nullopt;
    }
    if (worth < sumOf(board_, before)) {
        return Cause{
            Kind::Chain,
            PHRASE("2048", "the chain was broken"),
            {PHRASE("2048", "The tiles ran down side by side as %1, and afterwards only as %2."),
             tilesText(board_, before), tilesText(played_.after, left)},
            before};
    }
    return Cause{
        Kind::Chain,
        PHRASE("2048", "the chain was left short"),
        {PHRASE("2048", "%1 would have lined up %2."), betterName_, tilesText(better_.after, kept)},
        before};
}

std::optional<Cause> Comparison::forced() const {
    const int risk = percentOfSpawns(played_.after, twosPercent_, mustLeaveCorner);
    if (risk <= percentOfSpawns(better_.after, twosPercent_, mustLeaveCorner)) {
        return std::nullopt;
    }
    return Cause{
        Kind::Forced,
        PHRASE("2048", "the corner was put at risk"),
        {PHRASE("2048", "The next tile had a %1% chance of forcing the %2 out of its corner."),
         risk, tileOf(played_.after.bestRank())},
        cellsWith(board_.bestRank())};
}

std::optional<Cause> Comparison::trap() const {
    const std::vector<int> trapped = trappedCells(played_.after);
    if (trapped.size() <= trappedCells(better_.after).size()) {
        return std::nullopt;
    }
    const int cell = trapped.front();
    return Cause{
        Kind::Trap,
        PHRASE("2048", "a small tile was shut in"),
        {PHRASE("2048", "It left the %1 in row %2, column %3 with only larger tiles around it."),
         tileOf(played_.after.ranks[cell]), cell / Board::side + 1, cell % Board::side + 1},
        sourcesOf(cell)};
}

std::optional<Cause> Comparison::room() const {
    const auto left = std::ranges::count(played_.after.ranks, 0);
    const auto possible = std::ranges::count(better_.after.ranks, 0);
    if (left < possible) {
        return Cause{
            Kind::Room,
            PHRASE("2048", "the board was crowded"),
            {COUNTED_PHRASE("2048", "It left %n empty cell(s), and %1 would have left %2."), left,
             betterName_, possible}};
    }
    const unsigned missed = ranksReadyToMerge(better_.after) & ~ranksReadyToMerge(played_.after) &
                            ~ranksMerged(board_, played_);
    if (missed == 0) {
        return std::nullopt;
    }
    const int rank = static_cast<int>(std::bit_width(missed)) - 1;
    return Cause{
        Kind::Room,
        PHRASE("2048", "no merge was prepared"),
        {PHRASE("2048", "%1 would have brought two %2s together."), betterName_, tileOf(rank)},
        cellsWith(rank)};
}

std::optional<Cause> Comparison::order() const {
    // The largest tile that the better move would have kept nearer to one of the next size.
    for (int rank = board_.bestRank(); rank > 1; --rank) {
        const std::optional<int> left = stepsBetween(played_.after, rank, rank - 1);
        const std::optional<int> possible = stepsBetween(better_.after, rank, rank - 1);
        if (left && possible && *left > *possible) {
            return Cause{
                Kind::Order,
                PHRASE("2048", "tiles were scattered"),
                {PHRASE("2048", "It left the nearest %1 further from the %2 that it is to join."),
                 tileOf(rank - 1), tileOf(rank)},
                cellsWith(rank - 1)};
        }
    }
    return std::nullopt;
}

std::optional<Cause> Comparison::neighbours() const {
    const int left = closePairs(played_.after);
    const int possible = closePairs(better_.after);
    if (left >= possible) {
        return std::nullopt;
    }
    return Cause{
        Kind::Order,
        PHRASE("2048", "tiles were scattered"),
        {COUNTED_PHRASE(
             "2048",
             "It left %n pair(s) of neighbours that are equal or one size apart, and %1 would have left %2."),
         left, betterName_, possible}};
}

std::optional<Cause> Comparison::freedom() const {
    const auto isCramped = [](const Board& board) { return board.legalMoves().size() <= 2; };
    const int risk = percentOfSpawns(played_.after, twosPercent_, isCramped);
    if (risk <= percentOfSpawns(better_.after, twosPercent_, isCramped)) {
        return std::nullopt;
    }
    return Cause{
        Kind::Room,
        PHRASE("2048", "the board was crowded"),
        {PHRASE("2048", "The next tile had a %1% chance of blocking two directions or more."),
         risk}};
}

} // namespace

Cause causeOf(const Board& board, Direction played, Direction better, int twosPercent) {
    const Comparison comparison(board, played, better, twosPercent);
    for (const auto test :
         {&Comparison::death, &Comparison::corner, &Comparison::merge, &Comparison::chain,
          &Comparison::forced, &Comparison::trap, &Comparison::room, &Comparison::order,
          &Comparison::neighbours, &Comparison::freedom}) {
        if (std::optional<Cause> cause = (comparison.*test)()) {
            return std::move(*cause);
        }
    }
    return {Kind::Unclear, PHRASE("2048", "trouble lay ahead"),
            PHRASE("2048", "No one tile shows it: the harm comes some moves later.")};
}

} // namespace puzzlebox::twenty48
