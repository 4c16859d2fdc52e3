#include "core/games/maze/rules/rules.h"

#include "core/games/maze/board/flight.h"
#include "core/games/maze/generator/generator.h"
#include "core/games/maze/rules/wording.h"

namespace puzzlebox::maze {
namespace {

Phrase whyNoMove(const Maze& maze, Cell cell, Move move) {
    if (move.kind == Move::Kind::Portal) {
        return PHRASE("maze", "There is no portal on this cell.");
    }
    if (move.kind == Move::Kind::Link) {
        return PHRASE("maze", "No link leads that way from this cell.");
    }
    if (maze.number(cell) == 0) {
        return PHRASE("maze", "There is no jump from this cell.");
    }
    if ((jump(maze, cell, move.way).met() & only(Face::Sticky)) != 0) {
        return PHRASE("maze", "A sticky wall would hold you on this cell.");
    }
    return PHRASE("maze", "That jump bounces back to where it began.");
}

/// Every solver of a maze ends with the same moves, so they have no best.
std::vector<Metric> metricsTable() {
    return {timeMetric,
            {.key = movesMetric.key, .label = movesMetric.label},
            {.key = "cells_tried",
             .label = PHRASE("maze", "Cells tried"),
             .better = Better::Lower,
             .bestLabel = PHRASE("maze", "Fewest cells tried"),
             .meanLabel = PHRASE("maze", "Mean cells tried")}};
}

} // namespace

const GameInfo& EchoMaze::info() {
    static const GameInfo info{
        .id = "maze",
        .title = PHRASE("maze", "Echo Maze"),
        .settings = settingsTable(),
        .metrics = metricsTable(),
        .undo = UndoPolicy::Free,
        .dailySettings = {"size=7x7 difficulty=easy largest=5 sticky=0 diode=0",
                          "size=9x9 difficulty=easy largest=6 diode=0", "size=8x8 largest=7", "",
                          "size=11x11 difficulty=hard", "size=12x12 difficulty=expert portals=2",
                          "size=9x9x3 difficulty=hard largest=8 portals=2"}};
    return info;
}

Result<Maze> EchoMaze::generate(const Settings& settings, Rng& rng, Budget& budget) {
    TRY_LET(recipe, recipeOf(settings));
    return generateMaze(recipe, rng, budget);
}

Result<EchoMaze::State> EchoMaze::apply(const Maze& maze, State state, Move move) {
    if (const std::optional<Cell> cell = landing(maze, state.cell, move)) {
        return State{*cell, state.moves + 1};
    }
    return failure(whyNoMove(maze, state.cell, move));
}

std::vector<Move> EchoMaze::legalMoves(const Maze& maze, const State& state) {
    std::vector<Move> moves;
    std::ranges::copy_if(allMoves, std::back_inserter(moves),
                         [&](Move move) { return landing(maze, state.cell, move).has_value(); });
    return moves;
}

Status EchoMaze::status(const Maze& maze, const State& state) {
    const bool arrived = state.cell == maze.goal();
    return {.won = arrived, .over = arrived, .length = state.moves};
}

MetricValues EchoMaze::metrics(const Maze& /*maze*/, const State& state, Timing timing) {
    return {static_cast<double>(timing.clock), static_cast<double>(state.moves)};
}

Assessment EchoMaze::assess(const Session& session, int frame) {
    const MazeSession& played = MazeSession::of(session);
    std::vector<bool> seen(played.puzzle().cellCount());
    for (int index = 0; index <= frame; ++index) {
        seen[played.state(index).cell] = true;
    }
    return {.values = {static_cast<double>(std::count(seen.begin(), seen.end(), true) - 1)}};
}

std::vector<Figure> EchoMaze::facts(const Maze& maze, const Settings& /*settings*/) {
    const Answer answer = solve(maze);
    return {{solutionsWords(answer.solutions),
             answer.path.empty() ? Message("–")
                                 : Message(COUNTED_PHRASE("maze", "%n move(s)"), answer.length())},
            {PHRASE("maze", "Effort"), Message(answer.effort)}};
}

std::vector<Cell> trailTo(const MazeSession& session, int frame) {
    std::vector<Cell> trail{session.puzzle().start()};
    for (const std::string& text : session.movesTo(frame)) {
        trail.push_back(
            landing(session.puzzle(), trail.back(), parseNotation(text)->front()).value());
    }
    return trail;
}

} // namespace puzzlebox::maze
