#include "core/games/twenty48/coach/cause.h"
#include "core/games/twenty48/coach/coach.h"
#include "core/games/twenty48/coach/grading.h"
#include "core/games/twenty48/coach/styles.h"
#include "core/games/twenty48/teacher/drill.h"
#include "tests/core/games/twenty48/fixtures.h"
#include "tests/support/teaching.h"

namespace puzzlebox::twenty48 {

class DrillsTest : public QObject {
    Q_OBJECT

    using Kind = Verdict::Kind;

    static std::vector<Drill> drillsFrom(const Session& played) {
        return must(drillsOf(game(), played, testing::teachingContext()));
    }

    static Playthrough<Twenty48> playedOut(std::uint64_t seed, bool circling) {
        auto played = seededGame("", seed);
        while (!played.isOver()) {
            const Twenty48::State& state = played.state();
            playText(played, directionLetters[circling ? circlingMove(state.board, state.lastMove)
                                                       : cornerMove(state.board)]);
        }
        return played;
    }

    static void checkAnswers(const Drill& drill) {
        const Twenty48::Puzzle puzzle = must(Twenty48::fromJson(drill.puzzle));
        const Evaluation evaluation = engineFor(puzzle).evaluate(puzzle.board);
        for (const Direction move : puzzle.board.legalMoves()) {
            const Verdict verdict = testing::Attempt(game(), drill).play(directionLetters[move]);
            const bool right = qualityOf(evaluation, move) < Quality::Inaccuracy;
            QCOMPARE(verdict.kind, right ? Kind::Solved : Kind::Wrong);
            QVERIFY(right || verdict.reason.text().endsWith(
                                 causeOf(puzzle.board, move, *evaluation.best(), 70).words.text()));
        }
        testing::Attempt hinted(game(), drill);
        hinted.followHints();
        QCOMPARE(hinted.session().outcome(), Outcome::Won);
    }

    /// Up ends the game whichever tile comes.
    static constexpr std::string_view brink = "16 32 128 2/4 128 8 2/8 32 16 32/128 4 8 8";

private slots:
    void mistakesComeBack() {
        for (const bool circling : {true, false}) {
            const auto played = playedOut(1, circling);
            const Review review =
                must(game().coach()->review(played, testing::teachingContext(), {}));
            const auto drills = drillsOf(game(), played, review, testing::teachingContext());
            QVERIFY(!drills.empty());
            for (const Drill& drill : drills) {
                QCOMPARE(std::ranges::count(game().teacher()->ideas(), drill.idea, &Choice::key),
                         1);
                checkAnswers(drill);
                const Board board = must(Twenty48::fromJson(drill.puzzle)).board;
                const auto moment =
                    std::ranges::find_if(review.moments, [&](const KeyMoment& each) {
                        return played.state(each.from).board == board;
                    });
                QVERIFY(moment != review.moments.end());
                QCOMPARE(testing::Attempt(game(), drill)
                             .play(played.eventAt(moment->from + 1).move)
                             .kind,
                         Kind::Wrong);
            }
        }
    }

    void aReleasedGameMakesDrills() {
        const QJsonValue golden =
            must(json::parse(testing::contentsOf(testing::sourcePath("tests/golden/2048.json"))));
        Playthrough<Twenty48> played({}, must(Twenty48::fromJson(golden["puzzle"].toObject())));
        playText(played, toUtf8(golden["moves"].toString().section(' ', 0, 199)));
        while (!played.isOver()) {
            const Twenty48::State& state = played.state();
            playText(played, directionLetters[circlingMove(state.board, state.lastMove)]);
        }
        const std::vector<Drill> drills = drillsFrom(played);
        QVERIFY(!drills.empty());
        checkAnswers(drills.front());
    }

    void aMoveThatIsNearlyAsGoodIsRight() {
        Rng rng(3);
        int found = 0;
        while (found < 3) {
            const Board board = randomBoard(rng, 9);
            const std::optional<Twenty48::Puzzle> puzzle = drillFrom(board, 70);
            const Evaluation evaluation = engineFor({}).evaluate(board);
            for (const Direction move : board.legalMoves()) {
                if (puzzle && qualityOf(evaluation, move) == Quality::Good) {
                    const Drill drill{.puzzle = Twenty48::toJson(*puzzle)};
                    QCOMPARE(testing::Attempt(game(), drill).play(directionLetters[move]).kind,
                             Kind::Solved);
                    ++found;
                }
            }
        }
    }

    void oneBoardMakesOneDrill() {
        auto first = gameFrom(brink, 5);
        // Another seed, and a game that was won long ago.
        Playthrough<Twenty48> second({}, {.board = boardOf(brink), .goalRank = 7, .spawnSeed = 6});
        playText(first, "U");
        playText(second, "U");
        const std::vector<Drill> drills = drillsFrom(first);
        const std::vector<Drill> again = drillsFrom(second);
        QVERIFY(drills.size() == 1 && again.size() == 1);
        QCOMPARE(drills[0].id, again[0].id);
        QCOMPARE(drills[0].puzzle, again[0].puzzle);
        QVERIFY(drills[0].idea == "rescue");
        QVERIFY(testing::Attempt(game(), drills[0])
                    .play("U")
                    .reason.text()
                    .endsWith("The next tile had a 100% chance of leaving no move."));
    }

    void aRightAnswerSaysWhatItAvoided() {
        auto played = gameFrom("4096 2048 1024 512/16 32 64 128/4 2 0 0/0 0 0 0");
        playText(played, "D");
        const Drill drill{.puzzle = Twenty48::toJson(*drillFrom(played.puzzle().board, 70))};
        const Verdict verdict = testing::Attempt(game(), drill).play("R");
        QCOMPARE(
            verdict.reason.text(),
            "Right was the best move. For comparison: Down gave away 65% of the expected points. The 4096 left its corner.");
    }

    void aMistakeThatWasUndoneComesBack() {
        auto played = gameFrom("4096 2048 1024 512/16 32 64 128/4 2 0 0/0 0 0 0");
        playText(played, "D");
        must(played.append({Event::Kind::Undo, played.record().elapsed}));
        must(played.append({Event::Kind::GiveUp, played.record().elapsed}));
        const std::vector<Drill> drills = drillsFrom(played);
        QCOMPARE(drills.size(), 1U);
        QVERIFY(drills[0].idea == "corner");
    }

    void aGameWithoutMistakesMakesNone() {
        auto played = seededGame("goal=256", 1);
        must(playMoves(played,
                       *must(game().coach()->solve(played, testing::teachingContext())).moves));
        QVERIFY(drillsFrom(played).empty());
    }

    void noRightMoveLosesByBadLuck() {
        // After the right move, a 2 ends the first game and a 4 the second.
        for (const char* board : {"2 2 32 64/16 8 4 16/2 4 8 32/64 16 128 4",
                                  "8 64 4 8/128 4 128 2/8 2 16 16/128 32 4 64"}) {
            const std::optional<Twenty48::Puzzle> puzzle = drillFrom(boardOf(board), 70);
            QVERIFY2(puzzle, board);
            checkAnswers({.puzzle = Twenty48::toJson(*puzzle)});
        }
    }

    void aBoardWithNothingToFindIsRefused() {
        for (const char* board :
             {"2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2", "2 0 0 0/0 0 0 0/0 0 0 0/0 0 0 0",
              "131072 131072 2 0/65536 4 0 0/0 0 0 0/0 0 0 0"}) {
            QVERIFY2(
                !game().teacher()->examiner(gameFrom(board), nullptr, testing::teachingContext()),
                board);
        }
    }
};

} // namespace puzzlebox::twenty48

TEST_ENTRY(drills_test, puzzlebox::twenty48::DrillsTest)
#include "drills_test.moc"
