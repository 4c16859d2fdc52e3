#include "core/coaching/coach.h"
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
        QVERIFY(deadEnd.detail.text().contains(QRegularExpression("cost 2 move.* and 3.0 s")));
        QCOMPARE(deadEnd.better, (std::vector<std::string>{"R", "R", "R"}));
        QCOMPARE(review.moments[1].kind, "turned_back");
        QCOMPARE(review.moments[2].kind, "loop");
        QCOMPARE(figure(review, "played") - figure(review, "wasted_moves"),
                 figure(review, "shortest"));
        QCOMPARE(figure(review, "wasted_ms"), 5000);
    }

    void notesAreSavedButAreNotMoves() {
        MazeSession session = fork();
        play(session, "cross:4 R highlight:5 back:2 back:1 undo erase:4");
        QCOMPARE(session.lastFrame(), 2);
        QCOMPARE(session.state().cell, 0);
        QVERIFY(session.canRedo() && !session.isAssisted());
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
