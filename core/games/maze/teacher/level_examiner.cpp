#include "core/games/maze/teacher/level_examiner.h"

#include "core/games/maze/rules/exploration.h"

#include <QJsonArray>

#include <algorithm>

namespace puzzlebox::maze {
namespace {

constexpr Phrase reachTheStar = PHRASE("maze", "Reach the star.");

int cellsTriedIn(const Session& session) {
    return static_cast<int>(session.metrics(session.lastFrame())[EchoMaze::CellsTried]);
}

Phrase situationWords(const MazeSession& session) {
    const Maze& maze = session.puzzle();
    const Cell here = session.state().cell;
    const Exploration explored(session, session.lastFrame());
    const std::vector<Move> untried = explored.untriedMoves(maze, here);

    if (explored.at(here) == Finding::DeadEnd) {
        return PHRASE("maze",
                      "This is a dead end. Go back to a cell that has an exit left to try.");
    }
    if (std::ranges::count(untried, Move::Kind::Portal, &Move::kind) > 0) {
        return PHRASE("maze", "Reach the star. From here you may also take the portal.");
    }
    if (std::ranges::count(untried, Move::Kind::Link, &Move::kind) > 0) {
        return PHRASE("maze", "Reach the star. From here you may also take the link.");
    }
    return reachTheStar;
}

} // namespace

GuidedExaminer::GuidedExaminer(const Maze& maze, const Level& level) : judge_(maze) {
    const QJsonArray written = level.task["steps"].toArray();
    const std::vector<Cell> way = judge_.wayFrom(maze.start());
    steps_.reserve(written.size());
    for (qsizetype index = 0; index < written.size() && index + 1 < std::ssize(way); ++index) {
        const QJsonValue step = written[index];
        steps_.push_back(
            {levelText(step),
             {.target = step["point"].toBool() ? std::optional(way[index + 1]) : std::nullopt}});
    }
}

Nudge GuidedExaminer::task(const Session& session) const {
    const int moves = MazeSession::of(session).state().moves;
    return moves < std::ssize(steps_) ? steps_[moves] : Nudge{reachTheStar};
}

Verdict GuidedExaminer::judge(const Session& session) const {
    return judge_.judge(MazeSession::of(session));
}

Nudge FreeExaminer::task(const Session& session) const {
    const Message tried(PHRASE("maze", "Cells tried: %1."), cellsTriedIn(session));
    return {Message::joined({situationWords(MazeSession::of(session)), tried}, " ")};
}

Verdict FreeExaminer::judge(const Session& session) const {
    if (session.outcome() != Outcome::Won) {
        return {};
    }
    const int astray = cellsTriedIn(session) - shortest_;
    if (astray == 0) {
        return {Verdict::Kind::Solved, PHRASE("maze", "Not one wrong turn.")};
    }
    return {
        Verdict::Kind::Solved,
        {COUNTED_PHRASE(
             "maze",
             "You tried %n cell(s) off the way. Next time, find the whole way before you jump."),
         astray}};
}

} // namespace puzzlebox::maze
