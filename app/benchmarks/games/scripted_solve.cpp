#include "app/benchmarks/games/scripted_solve.h"

#include "core/games/sliding/board/scramble.h"
#include "core/games/sliding/solver/phase_table.h"
#include "core/games/sliding/solver/tile_by_tile.h"
#include "core/model/game.h"

namespace puzzlebox::sliding {
namespace {

/// Plays a phase by a shortest way, but for a wrong move at a chance of `slips` in a hundred.
std::vector<Slide> slippingWay(const PhaseTable& table, Board part, int slips, Rng& rng) {
    std::vector<Slide> moves;
    while (table.distance(part) > 0) {
        const Slide slide = rng.chance(slips) ? rng.pick(slides) : table.shortestWay(part).front();
        if (part.apply(slide)) {
            moves.push_back(slide);
        }
    }
    return moves;
}

Record solveByRows(std::string_view weakPhase, Millis pace, Rng& rng) {
    static const std::array phases{Phase{Phase::Kind::Row}, Phase{Phase::Kind::Row, 1},
                                   Phase{Phase::Kind::Rest, 2}};
    static const Board goal(4, 4);
    static const std::array tables{PhaseTable(phases[0], goal), PhaseTable(phases[1], goal),
                                   PhaseTable(phases[2], goal)};
    const Sliding::Puzzle puzzle{scramble(4, 4, rng)};
    Record record{.game = std::string(Sliding::info().id),
                  .settings = Sliding::settingsOf(puzzle).text(),
                  .puzzle = Sliding::toJson(puzzle),
                  .input = "keyboard",
                  .elapsed = rng.between(1000, 3000)};
    Board board = puzzle.scramble;
    for (std::size_t index = 0; index < phases.size(); ++index) {
        const bool weak = phases[index].key() == weakPhase;
        const Board part = phases[index].areaOn(board).cutFrom(board);
        for (const Slide slide : slippingWay(tables[index], part, weak ? 35 : 4, rng)) {
            record.elapsed += pace + rng.between(-30, 30);
            record.elapsed += weak && rng.chance(6) ? rng.between(600, 1500) : 0;
            record.events.push_back({.time = record.elapsed, .move = moveText<Sliding>(slide)});
            board.apply(slide);
        }
    }
    return record;
}

} // namespace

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

std::vector<Record> monthOfSolves(Date end, std::string_view weakPhase, int perDay, Rng& rng) {
    constexpr Date day = Date{24} * 3600 * 1000;
    constexpr Date betweenSolves = 60'000;
    std::vector<Record> records;
    for (int daysLeft = 29; daysLeft >= 0; --daysLeft) {
        for (int solvesLeft = perDay - 1; solvesLeft >= 0; --solvesLeft) {
            Record& record = records.emplace_back(solveByRows(weakPhase, 120 + daysLeft, rng));
            record.id = "month-" + std::to_string(records.size());
            record.finished = end - daysLeft * day - solvesLeft * betweenSolves;
            record.started = *record.finished - record.elapsed;
        }
    }
    return records;
}

} // namespace puzzlebox::sliding
