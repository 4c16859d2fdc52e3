#pragma once

#include "core/games/twenty48/board/board.h"

#include <functional>
#include <optional>
#include <span>
#include <string>

/// What players look at on a board.
namespace puzzlebox::twenty48 {

/// Whether a largest tile is in a corner.
bool holdsCorner(const Board& board);
/// Whether it is, and there are moves, but none that keeps it there.
bool mustLeaveCorner(const Board& board);

/// One bit for each rank of which a slide merged two tiles.
unsigned ranksMerged(const Board& board, const Slide& slid);
/// The same for every slide that could be made.
unsigned ranksReadyToMerge(const Board& board);

/// The cells of the heaviest line of neighbours that starts at a largest tile, never rises, and
/// has no tile under 16.
std::vector<int> chainOf(const Board& board);
int sumOf(const Board& board, std::span<const int> cells);
/// "512–256–64"
std::string tilesText(const Board& board, std::span<const int> cells);

/// The tiles whose neighbours are all at least four times as large.
std::vector<int> trappedCells(const Board& board);
/// The pairs of neighbouring tiles that are equal, or one rank apart.
int closePairs(const Board& board);
/// Between the nearest two tiles of these ranks. Empty if either is missing.
std::optional<int> stepsBetween(const Board& board, int rank, int otherRank);

/// The chance, rounded up, that a board passes a test once it has its new tile.
int percentOfSpawns(const Board& afterstate, int twosPercent,
                    const std::function<bool(const Board&)>& test);

} // namespace puzzlebox::twenty48
