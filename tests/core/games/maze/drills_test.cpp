#include "core/games/maze/game.h"
#include "core/games/maze/teacher/fork.h"
#include "tests/core/games/maze/fixtures.h"
#include "tests/support/teaching.h"

namespace puzzlebox::maze {

class DrillsTest : public QObject {
    Q_OBJECT

    using Attempt = testing::Attempt;
    using Kind = Verdict::Kind;

    /// Words are moves, or "undo".
    static MazeSession played(const Maze& maze, std::string_view script) {
        MazeSession session({}, maze);
        for (const std::string_view word : split(script)) {
            must(session.append(word == "undo" ? Event{Event::Kind::Undo}
                                               : Event{Event::Kind::Move, 0, std::string(word)}));
        }
        return session;
    }

    static std::vector<Drill> drillsFrom(const Session& session) {
        return must(drillsOf(game(), session, testing::teachingContext()));
    }

    /// Follows the solution to the first fork from step `from` on, and ends with a wrong move.
    static std::vector<Move> strayingMoves(const Maze& maze, int from) {
        const Graph graph(maze);
        const std::vector<Cell> path = solve(maze).path;
        for (int step = from; step + 1 < std::ssize(path); ++step) {
            for (const Cell entry : graph.exits(path[step])) {
                if (std::ranges::count(path, entry) == 0) {
                    std::vector<Cell> trail(path.begin(), path.begin() + step + 1);
                    trail.push_back(entry);
                    return movesAlong(maze, trail);
                }
            }
        }
        return {};
    }

    /// Gives up after one wrong move, which must come back as a fair drill.
    static void checkDrillAfter(const Maze& maze, const std::vector<Move>& moves) {
        MazeSession session = played(maze, notationOf(moves));
        const Cell fork = session.state(session.lastFrame() - 1).cell;
        must(session.append({Event::Kind::GiveUp}));
        const std::vector<Drill> drills = drillsFrom(session);
        QCOMPARE(drills.size(), 1U);
        const Maze asked = must(readMaze(drills[0].puzzle));
        QVERIFY(asked.start() == fork && surveyFork(asked).isQuick());

        // Right and wrong are as they were in the game.
        const MoveJudge original(maze);
        for (const Move move : EchoMaze::legalMoves(maze, {fork})) {
            const Verdict verdict = Attempt(game(), drills[0]).play(moveText<EchoMaze>(move));
            const bool right = original.isRight(fork, *landing(maze, fork, move));
            QCOMPARE(verdict.kind, right ? Kind::Solved : Kind::Wrong);
            QVERIFY(right || (!verdict.reason.isEmpty() && !verdict.highlight.evidence.empty()));
        }

        Attempt attempt(game(), drills[0]);
        QCOMPARE(attempt.play(moveText<EchoMaze>(moves.back())).kind, Kind::Wrong);
        attempt.followHints();
        QCOMPARE(attempt.session().outcome(), Outcome::Won);
    }

    static Maze goldenMaze() {
        const QJsonValue golden =
            must(json::parse(testing::contentsOf(testing::sourcePath("tests/golden/maze.json"))));
        return must(readMaze(golden["puzzle"].toObject()));
    }

private slots:
    void aWrongTurnComesBackInAnyMaze() {
        for (const char* preset : {"easy", "normal", "hard", "large", "3d", "5d-small", "5d"}) {
            const Maze maze = must(generatedMaze(preset, 1));
            const int length = solve(maze).length();
            for (const int from : {0, length / 2, length - 4}) {
                const std::vector<Move> moves = strayingMoves(maze, from);
                QVERIFY2(!moves.empty(), preset);
                checkDrillAfter(maze, moves);
            }
        }
        checkDrillAfter(goldenMaze(), strayingMoves(goldenMaze(), 3));
    }

    void aGameWithoutAWrongTurnMakesNone() {
        const Maze maze = goldenMaze();
        const std::string solution = notationOf(movesAlong(maze, solve(maze).path));
        QVERIFY(drillsFrom(played(maze, solution)).empty());
        QVERIFY(drillsFrom(played(maze, "D undo " + solution)).empty());
    }

    void oneForkIsOneDrill() {
        const Maze maze = must(typedMaze("{'size':[4,3],'boards':[['0 0 0 0','1 1 1 0','0 0 0 0']],"
                                         "'start':[0,1],'goal':[3,1]}"));
        const std::vector<Drill> twice = drillsFrom(played(maze, "R U undo D undo R R"));
        const std::vector<Drill> once = drillsFrom(played(maze, "R L R D"));
        QVERIFY(twice.size() == 1 && once.size() == 1);
        QCOMPARE(twice[0].id, once[0].id);
    }

    void theGoalMovesOnlyIfNoForkIsQuick() {
        const Maze maze = must(generatedMaze("large", 1));
        const std::vector<Move> early = strayingMoves(maze, 0);
        const std::vector<Move> late = strayingMoves(maze, solve(maze).length() - 3);
        std::string script = notationOf(early);
        const Drill alone = drillsFrom(played(maze, script)).at(0);
        QVERIFY(must(readMaze(alone.puzzle)).goal() != maze.goal());
        QCOMPARE(alone.idea, "backwards");

        script += " undo " + notationOf(std::span(late).subspan(early.size() - 1));
        const std::vector<Drill> both = drillsFrom(played(maze, script));
        QCOMPARE(both.size(), 1U);
        QCOMPARE(must(readMaze(both[0].puzzle)).goal(), maze.goal());
    }

    void equalWaysAreRightAndALongerOneIsNot() {
        const Maze maze = must(typedMaze("{'size':[3,3],'boards':[['1 1 1','1 1 1','1 1 0']],"
                                         "'start':[1,1]}"));
        const Drill drill = drillsFrom(played(maze, "U R D D")).at(0);
        QCOMPARE(Attempt(game(), drill).play("R").kind, Kind::Solved);
        QCOMPARE(Attempt(game(), drill).play("D").kind, Kind::Solved);
        Attempt attempt(game(), drill);
        QVERIFY(attempt.examiner().task(attempt.session()).text.text().contains("shortest"));
        QVERIFY(
            attempt.play("U").reason.text().contains("4 moves to the star, and another only 2"));
    }

    void passingOverTheGoalIsNamed() {
        const Maze maze =
            must(typedMaze("{'size':[3,3],'boards':[['2 0 0','1 1 0','1 0 0']],'goal':[1,0]}"));
        const Drill drill = drillsFrom(played(maze, "R")).at(0);
        QCOMPARE(drill.idea, "ahead");
        QVERIFY(Attempt(game(), drill).play("R").reason.text().startsWith("Passing over the star"));
    }

    void aMazeWithoutAForkIsRefused() {
        for (const char* text :
             {"{'size':[1,1],'boards':[['0']]}", "{'size':[2,1],'boards':[['1 0']]}",
              "{'size':[3,1],'boards':[['1 0 0']]}"}) {
            const MazeSession session({}, must(typedMaze(text)));
            VERIFY_FAILS_WITH(
                game().teacher()->examiner(session, nullptr, testing::teachingContext()),
                "no drill");
        }
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(drills_test, puzzlebox::maze::DrillsTest)
#include "drills_test.moc"
