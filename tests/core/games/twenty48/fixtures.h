#pragma once

#include "core/games/twenty48/board/notation.h"
#include "core/games/twenty48/game.h"
#include "core/games/twenty48/rules/rules.h"
#include "core/model/playthrough.h"
#include "tests/support/playing.h"

namespace puzzlebox::twenty48 {

using testing::must;

inline Board boardOf(std::string_view text) {
    return must(parseBoard(text));
}

inline Playthrough<Twenty48> gameFrom(std::string_view board, std::int64_t spawnSeed = 0) {
    return {{}, {.board = boardOf(board), .spawnSeed = spawnSeed}};
}

inline Playthrough<Twenty48> seededGame(std::string_view settings, std::uint64_t seed) {
    return Playthrough<Twenty48>::of(*testing::newGame(
        game(), must(Settings::parse(Twenty48::info().settings, settings)), seed));
}

inline void playText(Session& session, std::string_view moves) {
    must(playMoves(session, must(game().splitMoves(moves)), 100));
}

/// Crowded, and with tiles from a narrow range so that many of them merge.
inline Board randomBoard(Rng& rng, int highestRank) {
    const int lowest = rng.between(1, highestRank - 2);
    const int highest = rng.between(lowest + 2, highestRank);
    Board board;
    for (std::uint8_t& rank : board.ranks) {
        rank = static_cast<std::uint8_t>(rng.chance(15) ? 0 : rng.between(lowest, highest));
    }
    return board;
}

} // namespace puzzlebox::twenty48
