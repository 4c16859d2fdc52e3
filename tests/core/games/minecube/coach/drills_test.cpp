#include "core/games/minecube/aids/clicks.h"
#include "core/games/minecube/game.h"
#include "tests/core/games/minecube/coach/fixtures.h"
#include "tests/support/teaching.h"

namespace puzzlebox::minecube {

class DrillsTest : public QObject {
    Q_OBJECT

    using Attempt = testing::Attempt;
    using Kind = Verdict::Kind;

    static std::vector<Drill> drillsFrom(const Session& session) {
        return must(drillsOf(game(), session, testing::teachingContext()));
    }

    /// Follows some hints, and then enters a cell that is not proven safe.
    static Playthrough<Minecube> gameWithGuess(const Puzzle& puzzle, int hints, Rng& rng) {
        Playthrough<Minecube> play = played(puzzle);
        for (int hint = 0; hint < hints; ++hint) {
            must(playMoves(play, must(hintFor(play)).moves));
        }
        const Sight sight(play.puzzle(), play.state());
        const std::vector<Known> proven = exactOdds(sight).proven;
        const std::vector<bool> openable = openableCells(sight);
        std::vector<Cell> risks;
        for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
            if (openable[cell] && proven[cell] != Known::Safe) {
                risks.push_back(cell);
            }
        }
        must(playMoves(play, moveTexts<Minecube>(must(movesToOpen(sight, rng.pick(risks))))));
        return play;
    }

    /// Exactly the provably safe cells are right, and hints find one.
    static void checkAnswers(const Drill& drill) {
        Attempt attempt(game(), drill);
        const auto& start = Playthrough<Minecube>::of(attempt.session());
        const Sight sight(start.puzzle(), start.state());
        const std::vector<Known> proven = exactOdds(sight).proven;
        const std::vector<bool> openable = openableCells(sight);
        for (Cell cell = 0; cell < sight.grid().cellCount(); ++cell) {
            if (!openable[cell]) {
                continue;
            }
            const auto trial = start.clone();
            Verdict verdict;
            for (const std::string& move : moveTexts<Minecube>(must(movesToOpen(sight, cell)))) {
                QCOMPARE(verdict.kind, Kind::GoOn);
                verdict =
                    must(appendJudged(*trial, attempt.examiner(), {Event::Kind::Move, 0, move}));
            }
            QCOMPARE(verdict.kind, proven[cell] == Known::Safe ? Kind::Solved : Kind::Wrong);
            QVERIFY(!verdict.reason.isEmpty());
        }
        attempt.followHints();
        QCOMPARE(attempt.session().outcome(), Outcome::Won);
        QCOMPARE(attempt.session().misses(), 0);
    }

private slots:
    void aGuessComesBackAsADrill() {
        Rng rng(1);
        int games = 0;
        int made = 0;
        for (const char* changes : {"", "cascade=off", "hidden_exit=on exit_number=on six_count=on",
                                    "size=9x4x9 mines=10 rocks=10"}) {
            const Puzzle puzzle = generated(settingsFor("normal", changes), games + 1);
            for (const int hints : {0, 2, 4, 7}) {
                const Playthrough<Minecube> play =
                    gameWithGuess(puzzle, puzzle.cascades ? hints : hints + 3, rng);
                ++games;
                for (const Drill& drill : drillsFrom(play)) {
                    ++made;
                    checkAnswers(drill);
                    QCOMPARE(Attempt(game(), drill).play(play.eventAt(play.lastFrame()).move).kind,
                             Kind::Wrong);
                }
            }
        }
        QVERIFY2(made >= games - 1, qPrintable(QString::number(made)));
    }

    void anOldGameMakesDrills() {
        const QJsonObject golden =
            must(json::parse(
                     testing::contentsOf(testing::sourcePath("tests/golden/minecube-loss.json"))))
                .toObject();
        const std::vector<Drill> drills =
            drillsFrom(played(must(Minecube::fromJson(golden["puzzle"].toObject())),
                              toUtf8(golden["moves"].toString())));
        QVERIFY(!drills.empty());
        std::ranges::for_each(drills, checkAnswers);
    }

    void neitherProofsNorForcedGuessesMakeOne() {
        QVERIFY(drillsFrom(played(drawn("S.*./..../...E"), "Y+ Y+ X+ X+ X+")).empty());
        QVERIFY(drillsFrom(played(drawn("S.*./...E"), "Y+ X+ Y- X+")).empty());
    }

    void zerosAreOpenedFirstAndMarksDropped() {
        const Puzzle puzzle = drawn("S.../..../*.*./*.E.");
        const std::vector<Drill> drills = drillsFrom(played(puzzle, "Y+ Y+"));
        QCOMPARE(drills.size(), 1U);
        QVERIFY(drills.front().puzzle["opened"].toArray().size() == 8);
        QCOMPARE(drills.front().idea, "nested");
        QCOMPARE(drillsFrom(played(puzzle, "X+ X- F1,2,0 Y+ Y+")).at(0).id, drills.front().id);
    }

    void walkingAndMarkingAreFree() {
        Attempt attempt(game(), drillsFrom(played(drawn("S.../..../*.*./*.E."), "Y+ Y+")).at(0));
        QCOMPARE(attempt.play("Y- X+ X+ F1,2,0 F3,2,0").kind, Kind::GoOn);
        attempt.followHints();
        QCOMPARE(attempt.session().outcome(), Outcome::Won);
    }

    void aPuzzleWithoutAnAnswerIsRefused() {
        for (const char* picture : {"S*/.E", "S#E", "SE"}) {
            VERIFY_FAILS_WITH(game().teacher()->examiner(played(drawn(picture)), nullptr,
                                                         testing::teachingContext()),
                              "no drill");
        }
    }
};

} // namespace puzzlebox::minecube

TEST_ENTRY(drills_test, puzzlebox::minecube::DrillsTest)
#include "drills_test.moc"
