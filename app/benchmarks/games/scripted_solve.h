#pragma once

#include "core/base/rng.h"
#include "core/games/sliding/rules/rules.h"
#include "core/model/playthrough.h"

/// Solves for the benchmarks and the tests to review.
namespace puzzlebox::sliding {

/// Tile by tile, with a slip now and then: about 150 moves on 4×4.
std::vector<Slide> casualSolution(Board board, Rng& rng);

/// A session that has made legal `moves`, one every `interval`.
Playthrough<Sliding> sessionOf(const Board& board, std::span<const Slide> moves,
                               Millis interval = 100);

/// Finished 4×4 solves by rows, `perDay` on each of the 30 days that end at `end`, oldest first.
/// They get faster, but the phase `weakPhase` ("row-1-1", "row-2-1" or "rest-3-1") always has
/// detours and pauses, and so loses the most time.
std::vector<Record> monthOfSolves(Date end, std::string_view weakPhase, int perDay, Rng& rng);

} // namespace puzzlebox::sliding
