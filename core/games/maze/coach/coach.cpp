#include "core/games/maze/coach/coach.h"

#include "core/games/maze/coach/reviewer.h"
#include "core/games/maze/rules/wording.h"
#include "core/model/game.h"

namespace puzzlebox::maze {
namespace {

/// The last of the trail's cells that are nearest to the goal.
Cell nearestOf(std::span<const Cell> trail, std::span<const int> toGoal) {
    Cell nearest = trail.front();
    for (const Cell cell : trail) {
        if (toGoal[cell] != Graph::unreached && toGoal[cell] <= toGoal[nearest]) {
            nearest = cell;
        }
    }
    return nearest;
}

/// Fewer than the moves, where some were played as a run.
int undosBackTo(const Session& session, Cell cell) {
    return undosUntil(session, [cell](const Session& earlier) {
        return MazeSession::of(earlier).state().cell == cell;
    });
}

} // namespace

Result<Advice> MazeCoach::advise(const Session& session, const EngineContext& /*context*/) const {
    const MazeSession& played = MazeSession::of(session);
    const Maze& maze = played.puzzle();
    const Cell here = played.state().cell;
    if (here == maze.goal()) {
        return failure(PHRASE("maze", "The goal is already reached."));
    }
    const Graph graph(maze);
    const std::vector<int> toGoal = graph.distances(maze.goal(), Course::Backwards);
    if (toGoal[maze.start()] == Graph::unreached) {
        return failure(PHRASE("maze", "This maze has no solution."));
    }
    const Cell fork = nearestOf(trailTo(played, played.lastFrame()), toGoal);
    const Message forkWords = cellWords(maze.shape(), fork);
    if (toGoal[here] == Graph::unreached) {
        return Advice{
            .headline = {PHRASE("maze", "Go back to %1"), forkWords},
            .reason = PHRASE(
                "maze",
                "The goal cannot be reached from here. That is where you left the solution."),
            .undos = undosBackTo(played, fork),
            .highlight = {.target = fork}};
    }
    const Cell next = pathFrom(here, graph, toGoal)[1];
    const Move move = *moveBetween(maze, here, next);
    Advice advice{
        .headline = moveWords(move),
        .reason = {COUNTED_PHRASE("maze", "The goal can be reached from here, in %n move(s)."),
                   toGoal[here]},
        .moves = {moveText<EchoMaze>(move)},
        .highlight = {.target = next}};
    if (fork != here) {
        advice.reason = {PHRASE("maze", "%1 But you were nearer at %2, and undo is free."),
                         advice.reason, forkWords};
        advice.highlight.evidence = {fork};
    }
    return advice;
}

Result<Review> MazeCoach::review(const Session& session, const EngineContext& /*context*/,
                                 const ReviewProgress& /*progress*/) const {
    return reviewOf(MazeSession::of(session));
}

Result<Solution> MazeCoach::solve(const Session& session, const EngineContext& /*context*/) const {
    const Maze& maze = MazeSession::of(session).puzzle();
    const Answer answer = maze::solve(maze);
    Solution solution{.details = {{"solutions", toQString(solutionsNames[answer.solutions])},
                                  {"effort", answer.effort}}};
    if (!answer.path.empty()) {
        solution.moves = moveTexts<EchoMaze>(movesAlong(maze, answer.path));
    }
    return solution;
}

} // namespace puzzlebox::maze
