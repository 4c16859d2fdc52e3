#include "app/benchmarks/games/scripted_solve.h"

#include "core/games/sliding/solver/tile_by_tile.h"
#include "core/model/game.h"

namespace puzzlebox::sliding {

std::vector<Slide> casualSolution(Board board, Rng& rng) {
    constexpr int slips = 7;
    constexpr int movesInSlip = 6;
    std::vector<Slide> moves;
    const auto play = [&](Slide slide) {
        if (!board.isSolved() && board.apply(slide)) {
            moves.push_back(slide);
        }
    };
    for (int slipsLeft = slips; !board.isSolved(); --slipsLeft) {
        const std::vector<Slide> plan = solveTileByTile(board);
        for (const Slide slide : std::span(plan).first(plan.size() / (slipsLeft + 1))) {
            play(slide);
        }
        for (int move = 0; move < movesInSlip; ++move) {
            play(rng.pick(slides));
        }
    }
    return moves;
}

Playthrough<Sliding> sessionOf(const Board& board, std::span<const Slide> moves, Millis interval) {
    Playthrough<Sliding> session({}, {board});
    playMoves(session, moveTexts<Sliding>(moves), interval).value();
    return session;
}

} // namespace puzzlebox::sliding
