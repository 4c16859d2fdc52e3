#pragma once

#include "core/games/sliding/board/notation.h"
#include "core/games/sliding/board/scramble.h"
#include "core/games/sliding/solver/shortcuts.h"
#include "core/games/sliding/solver/solver.h"
#include "tests/support/testing.h"

namespace puzzlebox::sliding {

/// All tests share it, so that the tables of 4×4 are built once.
inline QString testCache() {
    return testing::buildPath("test-cache");
}

inline Solver testSolver() {
    static TableStore store;
    return {store, testCache()};
}

inline Answer answerFor(const Board& board) {
    Budget budget;
    return testSolver().solve(board, budget).value();
}

/// Empty if a move is illegal.
inline std::optional<Board> played(Board board, std::span<const Slide> moves) {
    for (const Slide slide : moves) {
        if (!board.apply(slide)) {
            return std::nullopt;
        }
    }
    return board;
}

inline bool solves(const Board& board, std::span<const Slide> moves) {
    return played(board, moves) == Board(board.width(), board.height());
}

/// One of the boards that need 80 moves.
inline Board hardestBoard() {
    return testing::must(parseState("0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"));
}

} // namespace puzzlebox::sliding
