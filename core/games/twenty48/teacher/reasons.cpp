#include "core/games/twenty48/teacher/reasons.h"

#include "core/games/twenty48/coach/features.h"
#include "core/games/twenty48/coach/wording.h"

#include <algorithm>
#include <optional>

namespace puzzlebox::twenty48 {
namespace {

Highlight tilesOfRank(const Board& board, int rank) {
    Highlight marked;
    for (int cell = 0; cell < Board::cellCount; ++cell) {
        if (board.ranks[cell] == rank) {
            marked.evidence.push_back(cell);
        }
    }
    return marked;
}

/// The smallest of the tiles that add up to the aim, which have to merge first.
int firstLink(const Aim& aim, const Board& board) {
    std::int64_t sum = 0;
    for (int rank = aim.rank; rank > 1; --rank) {
        sum += std::ranges::count(board.ranks, rank) * tileOf(rank);
        if (sum >= tileOf(aim.rank)) {
            return rank;
        }
    }
    return 1;
}

bool isLinedUp(const Board& board, int rank) {
    return (ranksReadyToMerge(board) >> rank & 1U) != 0;
}

bool mergesRank(const Board& board, Direction move, int rank) {
    return (ranksMerged(board, slide(board, move)) >> rank & 1U) != 0;
}

std::optional<Nudge> cornerLost(const Aim& aim, const Board& board, Direction played) {
    const Board after = slide(board, played).after;
    const int rank = after.bestRank();
    if (!aim.inCorner || holdsCorner(after) || (!holdsCorner(board) && rank < aim.rank)) {
        return std::nullopt;
    }
    return Nudge{{rank > board.bestRank()
                      ? PHRASE("2048", "%1 would make the %2 away from the corner.")
                      : PHRASE("2048", "%1 would pull the %2 out of its corner."),
                  nameOf(played), tileOf(rank)},
                 tilesOfRank(board, board.bestRank())};
}

/// The first fact that sets the played move's board apart from the right move's.
Nudge flawOf(const Aim& aim, const Misstep& misstep, int twosPercent) {
    const Board& board = misstep.board;
    const Board played = slide(board, misstep.played).after;
    const Board right = slide(board, misstep.right).after;
    const Phrase name = nameOf(misstep.played);
    const auto about = [&](Phrase phrase, int rank) {
        return Nudge{{phrase, name, tileOf(rank)}, tilesOfRank(board, rank)};
    };
    if (const int risk = percentOfSpawns(played, twosPercent, &Board::isStuck); risk > 0) {
        return {{PHRASE("2048", "%1 would leave a %2% chance that the next tile ends the game."),
                 name, risk}};
    }
    const int link = firstLink(aim, board);
    const bool merges = mergesRank(board, misstep.played, link);
    if (!merges && mergesRank(board, misstep.right, link)) {
        return about(isLinedUp(played, link) ? PHRASE("2048", "%1 would not merge the %2s.")
                                             : PHRASE("2048", "%1 would part the %2s."),
                     link);
    }
    if (const int next = firstLink(aim, played);
        !isLinedUp(played, next) && isLinedUp(right, firstLink(aim, right))) {
        return about(next > link
                         ? PHRASE("2048", "%1 would make a new %2 where it cannot merge next.")
                         : PHRASE("2048", "%1 would not leave the %2s ready to merge."),
                     next);
    }
    if (aim.inCorner && !holdsCorner(played) && holdsCorner(right)) {
        return about(PHRASE("2048", "%1 would not bring the %2 into a corner."), board.bestRank());
    }
    for (int rank = board.bestRank(); rank > link; --rank) {
        const std::optional<int> left = stepsBetween(played, rank, rank - 1);
        const std::optional<int> possible = stepsBetween(right, rank, rank - 1);
        if (left && possible && *left > *possible) {
            return {{PHRASE("2048", "%1 would leave the %2 apart from the %3 that it is to join."),
                     name, tileOf(rank - 1), tileOf(rank)},
                    tilesOfRank(board, rank - 1)};
        }
    }
    if (misstep.chance > 0) {
        return {{PHRASE("2048", "%1 would leave it to luck where the new tiles land."), name}};
    }
    return about(merges ? PHRASE("2048", "%1 would merge the %2s in the wrong place.")
                        : PHRASE("2048", "%1 would not clear the way for the %2s."),
                 link);
}

} // namespace

Message aimInWords(const Aim& aim, const Board& board, int movesLeft) {
    Phrase phrase = COUNTED_PHRASE("2048", "Make %1 within %n move(s).");
    if (aim.inCorner) {
        phrase =
            holdsCorner(board)
                ? COUNTED_PHRASE(
                      "2048", "Make %1 within %n move(s), and keep the largest tile in a corner.")
                : COUNTED_PHRASE("2048", "Make %1 in a corner within %n move(s).");
    }
    return {phrase, movesLeft, tileOf(aim.rank)};
}

Nudge pointerFor(const Aim& aim, const Board& board, Direction right) {
    const int link = firstLink(aim, board);
    const Board after = slide(board, right).after;
    const auto about = [&](Phrase phrase, int rank) {
        return Nudge{{phrase, tileOf(rank)}, tilesOfRank(board, rank)};
    };
    if (mergesRank(board, right, link)) {
        return about(PHRASE("2048", "Slide the marked %1s into each other."), link);
    }
    if (aim.inCorner && !holdsCorner(board) && holdsCorner(after)) {
        return about(PHRASE("2048", "Bring the marked %1 into a corner."), board.bestRank());
    }
    if (!isLinedUp(board, link) && isLinedUp(after, link)) {
        return about(
            PHRASE("2048",
                   "Bring the marked %1s into one row or column, with no tile between them."),
            link);
    }
    return about(PHRASE("2048", "Move other tiles first, so that the marked %1s can merge later."),
                 link);
}

Nudge objectionTo(const Aim& aim, const Misstep& misstep, int twosPercent) {
    if (std::optional<Nudge> lost = cornerLost(aim, misstep.board, misstep.played)) {
        return std::move(*lost);
    }
    Nudge flaw = flawOf(aim, misstep, twosPercent);
    const Odds::Chance percent = std::max<Odds::Chance>(100 * misstep.chance / Odds::certain, 1);
    flaw.text =
        misstep.chance == 0
            ? Message(PHRASE("2048", "%1 Too few moves would be left to make %2."), flaw.text,
                      tileOf(aim.rank))
            : Message(PHRASE("2048", "%1 The chance of making %2 in time would fall to %3%."),
                      flaw.text, tileOf(aim.rank), percent);
    return flaw;
}

} // namespace puzzlebox::twenty48
