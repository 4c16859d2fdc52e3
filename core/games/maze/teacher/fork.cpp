#include "core/games/maze/teacher/fork.h"

#include "core/games/maze/coach/clue.h"

#include <algorithm>
#include <set>

namespace puzzlebox::maze {

ForkSurvey surveyFork(const Maze& maze) {
    const MoveJudge judge(maze);
    const Cell fork = maze.start();
    ForkSurvey survey;
    std::set<Cell> opened;
    for (const Cell entry : judge.graph().exits(fork)) {
        if (judge.isRight(fork, entry)) {
            ++survey.rightWays;
        } else {
            ++survey.wrongWays;
            const std::vector<Cell> pocket = pocketBehind(judge.graph(), {&fork, 1}, entry);
            opened.insert(pocket.begin(), pocket.end());
        }
    }
    survey.hasLongerWay = opened.contains(maze.goal());
    survey.wrongCells = static_cast<int>(opened.size());
    for (Cell cell = 0; cell < maze.cellCount(); ++cell) {
        const bool nearer =
            judge.leadsToGoal(cell) && judge.movesLeft(cell) < judge.movesLeft(fork) - 1;
        survey.backCells += nearer ? 1 : 0;
    }
    return survey;
}

std::optional<Maze> mazeFromFork(const MazeSession& game, const KeyMoment& moment) {
    if (moment.from < 0 || moment.from >= game.lastFrame() ||
        !game.eventAt(moment.from + 1).isMove()) {
        return std::nullopt;
    }
    Maze maze = game.puzzle();
    const MoveJudge judge(maze);
    const Cell fork = game.state(moment.from).cell;
    if (!judge.leadsToGoal(fork) || judge.isRight(fork, game.state(moment.from + 1).cell)) {
        return std::nullopt;
    }

    // A shortest way there, and not the player's own, so that one fork makes one puzzle.
    const std::vector<int> toFork = judge.graph().distances(fork, Course::Backwards);
    for (const Cell cell : pathFrom(maze.start(), judge.graph(), toFork)) {
        // No right way leads through a cell that is further from the goal.
        if (judge.movesLeft(cell) > judge.movesLeft(fork)) {
            maze.setNumber(cell, 0);
        }
    }
    maze.setEnds(fork, maze.goal());
    return maze;
}

std::optional<Maze> withNearerGoal(Maze maze) {
    if (surveyFork(maze).rightWays != 1) {
        return std::nullopt;
    }
    const std::vector<Cell> way = solve(maze).path;
    // A goal that is one move away would ask nothing.
    for (int moves = std::min(static_cast<int>(way.size()) - 2, mostCellsAtAGlance); moves >= 2;
         --moves) {
        maze.setEnds(way.front(), way[moves]);
        if (surveyFork(maze).isQuick()) {
            return maze;
        }
    }
    return std::nullopt;
}

} // namespace puzzlebox::maze
