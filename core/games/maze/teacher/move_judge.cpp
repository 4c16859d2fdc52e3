#include "core/games/maze/teacher/move_judge.h"

#include "core/games/maze/board/flight.h"
#include "core/games/maze/coach/clue.h"

#include <algorithm>

namespace puzzlebox::maze {
namespace {

bool passesOverGoal(const Maze& maze, Cell from, Move move) {
    if (move.kind != Move::Kind::Jump) {
        return false;
    }
    Flight flight(maze, from, move.way);
    for (int left = maze.number(from); left > 0 && flight.step(); --left) {
        if (flight.cell() == maze.goal()) {
            return true;
        }
    }
    return false;
}

Verdict wrongBecause(Message reason, std::vector<Cell> evidence = {}) {
    return {Verdict::Kind::Wrong, std::move(reason), {.evidence = std::move(evidence)}};
}

} // namespace

Verdict MoveJudge::judge(const MazeSession& session) const {
    std::vector<Cell> trail = trailTo(session, session.lastFrame());
    const Cell entry = trail.back();
    trail.pop_back();
    if (trail.empty() || isRight(trail.back(), entry)) {
        return {};
    }

    const Maze& maze = session.puzzle();
    Verdict verdict = against(maze, trail, entry);
    verdict.highlight.played = entry;
    const Move move = parseNotation(session.movesTo(session.lastFrame()).back())->front();
    if (passesOverGoal(maze, trail.back(), move)) {
        verdict.reason = Message::joined(
            {PHRASE("maze", "Passing over the star does nothing."), verdict.reason}, " ");
    }
    return verdict;
}

Verdict MoveJudge::against(const Maze& maze, std::span<const Cell> trail, Cell entry) const {
    if (std::ranges::count(trail, entry) > 0) {
        return wrongBecause(PHRASE("maze", "That leads back to a cell where you have been."),
                            {entry});
    }
    const Cell fork = trail.back();
    const std::vector<Cell> pocket = pocketBehind(graph_, trail, entry);
    if (std::ranges::count(pocket, maze.goal()) > 0) {
        return wrongBecause(
            {PHRASE("maze", "That way takes at least %1 moves to the star, and another only %2."),
             movesLeft(entry) + 1, movesLeft(fork)},
            {entry});
    }
    if (pocket.size() == 1) {
        return wrongBecause(
            maze.number(entry) == 0 && !maze.hasPassage(entry)
                ? PHRASE("maze", "That lands on a blank cell, from which there is no jump.")
                : pocketWords(maze, graph_, pocket),
            {entry});
    }
    if (std::ssize(pocket) <= mostCellsAtAGlance) {
        return wrongBecause(
            {PHRASE(
                 "maze",
                 "That is a dead end: it opens only the %1 outlined cells, and none is the star."),
             pocket.size()},
            pocket);
    }

    const std::vector<Cell> way = wayFrom(fork);
    if (way.size() <= 2) {
        return wrongBecause(PHRASE("maze", "The star is just one move away."), {maze.goal()});
    }
    // Without the right landing, which is left for the player to find.
    const auto shown = std::min<std::ptrdiff_t>(std::ssize(way) - 2, mostCellsAtAGlance);
    return wrongBecause(
        {PHRASE(
             "maze",
             "That way opens %1 cells, and none is the star. Work backwards instead: the way to the star ends in the outlined cells."),
         pocket.size()},
        {way.end() - shown, way.end()});
}

} // namespace puzzlebox::maze
