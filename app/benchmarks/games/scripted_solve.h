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

} // namespace puzzlebox::sliding
