#include "core/coaching/coach.h"
#include "core/games/maze/rules/exploration.h"
#include "core/games/maze/rules/wording.h"
#include "tests/core/games/maze/fixtures.h"

#include <QRegularExpression>

namespace puzzlebox::maze {

class CoachTest : public QObject {
    Q_OBJECT

    /// R R R wins. Down from the first cell, through a diode, is a dead end.
    static MazeSession fork() {
        return {
            {},
            must(typedMaze(
                "{'size':[4,3],'boards':[['1 1 1 0','1 0 0 0','0 0 0 0']],'goal':[3,0],'diode':[[0,0,'D']]}"))};
    }

    /// Words are moves, "undo", "redo" or annotations, a second apart.
    static void play(Session& session, std::string_view script) {
        for (const std::string_view word : split(script)) {
            const char* kind = word == "undo" || word == "redo" ? " "
                               : word.size() > 2                ? " note "
                                                                : " move ";
            must(session.append(must(parseEvent(std::to_string(session.record().elapsed + 1000) +
                                                kind + std::string(word)))));
        }
    }

    /// Clicks any open cell, as the window does, and tries one of its exits.
    static void exploreAtRandom(MazeSession& session, int mostTries) {
        Rng rng(1);
        const std::vector<Cell> solution = solve(session.puzzle()).path;
        for (; mostTries > 0 && !session.isOver(); --mostTries) {
            const Exploration explored(session, session.lastFrame());
            for (const Cell cell : solution) {
                QVERIFY(explored.at(cell) != Finding::DeadEnd);
            }
            std::vector<Cell> open = explored.reached();
            std::erase_if(open, [&](Cell cell) { return explored.at(cell) != Finding::Open; });
            const Cell cell = rng.pick(open);
            const Route route = explored.routeTo(session, cell).value();
            const Millis now = session.record().elapsed;
            for (int undo = 0; undo < route.undos; ++undo) {
                must(session.append({Event::Kind::Undo, now}));
            }
            Event::Kind kind = Event::Kind::Move;
            for (const Move move : route.moves) {
                must(session.append(
                    {std::exchange(kind, Event::Kind::Run), now, moveText<EchoMaze>(move)}));
            }
            QCOMPARE(session.state().cell, cell);
            play(session,
                 moveText<EchoMaze>(rng.pick(explored.untriedMoves(session.puzzle(), cell))));
        }
    }

    static double figure(const Review& review, std::string_view key) {
        return std::ranges::find(review.figures, key, &ReviewFigure::key)->value;
    }

    Result<Advice> adviceFor(const Session& session) {
        return game().coach()->advise(session, {budget_, {}});
    }
    Review reviewFor(const Session& session) {
        return must(game().coach()->review(session, {budget_, {}}, {}));
    }

    Budget budget_;

private slots:
    void hintsLeadThroughFiveDimensions() {
        MazeSession session({}, must(generatedMaze("5d", 2)));
        const Solution solution = must(game().coach()->solve(session, {budget_, {}}));
        QCOMPARE(solution.details["solutions"], "unique");
        for (const std::string& move : *solution.moves) {
            QCOMPARE(must(adviceFor(session)).moves, std::vector{move});
            play(session, move);
        }
        QCOMPARE(session.outcome(), Outcome::Won);
        VERIFY_FAILS_WITH(adviceFor(session), "already reached");
    }

    void aHintInADeadEndSaysWhereToGoBack() {
        MazeSession session = fork();
        play(session, "D R");
        const Advice advice = must(adviceFor(session));
        QCOMPARE(advice.headline.text(), "Go back to row 1, column 1");
        QVERIFY(advice.moves.empty());
        QCOMPARE(advice.undos, 2);
        QCOMPARE(advice.highlight.target, 0);
    }

    void aHintAfterALoopPointsToTheNearerCell() {
        MazeSession session = fork();
        play(session, "R R L");
        const Advice advice = must(adviceFor(session));
        QCOMPARE(advice.headline.text(), "Jump right");
        QVERIFY(advice.reason.text().contains("nearer at row 1, column 3"));
    }

    void aMazeWithoutASolutionSaysSo() {
        MazeSession session({}, must(typedMaze("{'size':[3,1],'boards':[['1 0 0']]}")));
        play(session, "R");
        VERIFY_FAILS_WITH(adviceFor(session), "no solution");
        QVERIFY(!must(game().coach()->solve(session, {budget_, {}})).moves);
        QVERIFY(reviewFor(session).moments.empty());
        QVERIFY(!hasValue(reviewFor(session).graph.back()));
    }

    void theReviewPricesEachDetour() {
        MazeSession session = fork();
        play(session, "D R undo undo R undo redo R L R R");
        const Review review = reviewFor(session);
        QCOMPARE(review.graph, (std::vector<double>{3, 4, 5, 4, 3, 2, 3, 2, 1, 2, 1, 0}));
        QCOMPARE(review.moments.size(), 3);
        const KeyMoment& deadEnd = review.moments[0];
        QCOMPARE(deadEnd.kind, "dead_end");
        QCOMPARE(std::pair(deadEnd.from, deadEnd.to), std::pair(0, 4));
        QVERIFY(deadEnd.detail.text().contains(QRegularExpression("cost 2 cell.* and 3.0 s")));
        QCOMPARE(deadEnd.cost, 2);
        QVERIFY(deadEnd.detail.text().contains("it has 3 cells"));
        QCOMPARE(deadEnd.highlight.evidence, (std::vector{4, 5, 8}));
        QCOMPARE(deadEnd.better, (std::vector<std::string>{"R", "R", "R"}));
        QCOMPARE(review.moments[1].kind, "turned_back");
        QCOMPARE(review.moments[2].kind, "loop");
        QCOMPARE(figure(review, "played") - figure(review, "wasted_moves"),
                 figure(review, "shortest"));
        QCOMPARE(figure(review, "wasted_ms"), 5000);
    }

    void aWrongTurnIsOneDetourHoweverOftenItIsTried() {
        MazeSession session = fork();
        play(session, "D R undo undo R undo D D undo undo R R R");
        const Review review = reviewFor(session);
        QCOMPARE(review.moments.size(), 1);
        QCOMPARE(review.moments[0].cost, 3);
        QVERIFY(review.moments[0].detail.text().contains("6.0 s"));
    }

    void theReviewNamesOnlyTheCostliestDetours() {
        MazeSession session({}, must(generatedMaze("hard", 1)));
        const Maze& maze = session.puzzle();
        const std::vector<Cell> solution = solve(maze).path;
        exploreAtRandom(session, 1000);
        QCOMPARE(session.outcome(), Outcome::Won);
        const Review review = reviewFor(session);
        QCOMPARE(review.moments.size(), 4);
        QVERIFY(figure(review, "detours") > 4);
        for (const KeyMoment& moment : review.moments) {
            QCOMPARE(moment.kind, "dead_end");
            QCOMPARE(std::ranges::count(solution, session.state(moment.from).cell), 1);
            QCOMPARE(std::ranges::count(solution, session.state(moment.from + 1).cell), 0);
            QVERIFY(moment.cost >= 1 && !moment.highlight.evidence.empty());
        }
    }

    void nearTheGoalTheClueIsToWorkBackwards() {
        MazeSession session(
            {}, must(typedMaze(
                    "{'size':[8,1],'boards':[['0 1 1 1 1 1 1 0']],'start':[2,0],'goal':[0,0]}")));
        play(session, "R R undo undo L L");
        const KeyMoment moment = reviewFor(session).moments.at(0);
        QVERIFY(moment.detail.text().contains("finds row 1, column 2 within 2 cells"));
        QCOMPARE(moment.highlight.evidence, (std::vector{1, 0}));
    }

    void undoKeepsWhatWasFound() {
        MazeSession session = fork();
        play(session, "D R undo D undo undo R");
        QCOMPARE(Exploration(session, 0).reached(), std::vector{0});
        const Exploration half(session, 3);
        QCOMPARE(half.at(5), Finding::DeadEnd);
        QCOMPARE(half.at(4), Finding::Open);
        QVERIFY(half.untriedMoves(session.puzzle(), 4) == std::vector{Move::jump(Way::Down)});
        QCOMPARE(half.at(8), Finding::Unreached);

        const Exploration all(session, session.lastFrame());
        QCOMPARE(all.at(4), Finding::DeadEnd);
        QCOMPARE(all.at(0), Finding::Passed);
        QCOMPARE(all.pathTo(8), (std::vector{0, 4, 8}));
        QVERIFY(!all.routeTo(session, 2));
        QCOMPARE(session.metrics(3)[EchoMaze::CellsTried], 2);
        QCOMPARE(session.summary().metrics[EchoMaze::CellsTried], 4);
    }

    void theTreeAloneLeadsThroughFiveDimensions() {
        for (int seed = 1; seed <= 5; ++seed) {
            MazeSession session({}, must(generatedMaze("5d-small", seed)));
            exploreAtRandom(session, session.puzzle().cellCount());
            QCOMPARE(session.outcome(), Outcome::Won);
            QCOMPARE(trailTo(session, session.lastFrame()), solve(session.puzzle()).path);
        }
    }

    void aLinkSaysWhereItLands() {
        const Shape shape(std::array{2, 2, 2, 2, 2});
        QCOMPARE(linkLabel(shape, 0, Way::Right).text(), "B1");
        QCOMPARE(linkLabel(shape, 0, Way::In).text(), "L2");
        Maze maze(shape);
        maze.addLink(1, Way::Down);
        QCOMPARE(landingWords(maze, 1, Move::link(Way::Down)).text(),
                 "Take the link down, to row 1, column 2 of board A2, layer 1");
    }

    void aSideOfOneIsTitledButNotGenerated() {
        const Maze maze = must(typedMaze("{'size':[3,1],'boards':[['1 1 0']]}"));
        QVERIFY(EchoMaze::settingsOf(maze).title().text().endsWith("3×1"));
        QVERIFY(settingsNear(Maze(Shape(std::array{1, 600}))).title().text().endsWith("1×600"));
        VERIFY_FAILS_WITH(generatedMaze("easy", 1, "size=9x1"), "at least 2");
        VERIFY_FAILS_WITH(generatedMaze("easy", 1, "size=501x2"), "above 500");
    }

    void notesAreSavedButAreNotMoves() {
        MazeSession session = fork();
        play(session, "cross:4 R highlight:5 back:2 back:1 undo erase:4");
        QCOMPARE(session.lastFrame(), 2);
        QCOMPARE(session.state().cell, 0);
        QVERIFY(session.canRedo() && !session.summary().assisted);
        QVERIFY(session.notes(2) == (Notes{{{5, Mark::Highlight}}, {2, 1}}));
        QVERIFY(session.notes(0) == (Notes{{{4, Mark::Cross}}, {}}));

        Record record = session.record();
        record.puzzle = mazeJson(session.puzzle());
        QVERIFY(MazeSession::of(*must(game().load(record))).notes(2) == session.notes(2));
        play(session, "back:2");
        QCOMPARE(session.notes(2).backTrail, std::vector{2});
        play(session, "clear");
        QVERIFY(session.notes(2) == Notes{});
    }

    void aBadNoteIsRefused() {
        MazeSession session = fork();
        for (const char* text : {"cross:12", "cross:-1", "cross", "star:1", ""}) {
            VERIFY_FAILS_WITH(session.append({Event::Kind::Annotation, 0, text}),
                              "not a pencil mark");
        }
        VERIFY_FAILS_WITH(session.append({Event::Kind::Annotation, 0, "back:0"}), "No move leads");
        QVERIFY(session.record().events.empty() && !session.hasAnnotations());
    }
};

} // namespace puzzlebox::maze

TEST_ENTRY(coach_test, puzzlebox::maze::CoachTest)
#include "coach_test.moc"
