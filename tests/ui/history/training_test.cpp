#include "app/benchmarks/games/scripted_solve.h"
#include "core/coaching/phase_costs.h"
#include "core/games/catalog.h"
#include "core/services/caches/digest_cache.h"
#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "ui/history/chart/score_chart.h"
#include "ui/replay/move_list.h"
#include "ui/replay/replay_page.h"
#include "ui/replay/second_board.h"
#include "ui/sharing/result_export.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QSlider>

namespace puzzlebox::testing {

/// What a speed solver does between solves.
class TrainingTest : public QObject {
    Q_OBJECT

    static const Game& game() { return *must(findGame(catalog(), "sliding")); }
    static ReplayController& replayOf(const TestWindow& app) {
        return app.find<ui::ReplayPage>()->replay();
    }

    static void addMonth(const TestWindow& app) {
        Rng rng(1);
        for (Record& record : sliding::monthOfSolves(currentDate() - 1000, "row-2-1", 1, rng)) {
            app.services().store.save(*must(game().load(std::move(record))));
        }
    }

    static void solveTypedPuzzle(TestWindow& app, Millis pace) {
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Left}) {
            app.advanceClock(pace);
            app.press(key);
        }
    }

    static constexpr const char* typedPuzzle = "1 2 3/0 5 6/4 7 8";

private slots:
    void aWeakPhaseLeadsToItsWorstReplayAndToPractice() {
        const TestWindow app;
        addMonth(app);
        app.go("history");
        VERIFY_SHOWS(app, "weakness", "Row 2 costs you most");
        QTRY_VERIFY_WITH_TIMEOUT(!app.services().digests.isWorking(), 120'000);
        QCOMPARE(readDigests(app.services().folder.cache(), "sliding").size(), 30U);

        app.click("watchWorst");
        VERIFY_SHOWS(app, "practisePhase", "Practise Row 2");
        VERIFY_SHOWS(app, "nextStep", "2 of 5");
        const auto lostIn = [&](const Summary& solve) {
            const Digest::Phase* phase = phaseOf(app.services().digests.find(solve), "row-2-1");
            return phase != nullptr ? costOf(*phase).lost() : 0;
        };
        QCOMPARE(std::ranges::max(app.services().store.finished(game()), {}, lostIn).id,
                 replayOf(app).played().record().id);
        QVERIFY(replayOf(app).frame() > 0);

        app.click("practisePhase");
        VERIFY_SHOWS(app, "practice", "Practising Row 2");
        QVERIFY(game().puzzleText(app.session()).contains("1 2 3 4/"));
        VERIFY_SHOWS(app, "averages", "Solves|0");
        app.click("fullSolves");
        VERIFY_SHOWS(app, "averages", "Solves|30");
    }

    void periodsCompareAndTheAxisCanGoByDate() {
        const TestWindow app;
        addMonth(app);
        app.go("history");
        app.click("week");
        VERIFY_SHOWS(app, "comparedWith", "the 7 days before");
        QVERIFY(app.text("summary").contains(QRegularExpression("[▼▲]")));
        const ui::ScoreChart::Scores& scores = app.find<ui::ScoreChart>()->scores();
        QVERIFY(scores.singles.size() >= 6 && scores.singles.size() <= 8);
        app.choose("axis", "By date");
        QVERIFY(QDate::fromJulianDay(static_cast<qint64>(scores.places.front()))
                    .daysTo(QDate::currentDate()) == 6);
        app.click("phases");
        QTRY_COMPARE_WITH_TIMEOUT(scores.phases.size(), 3U, 120'000);
    }

    void aChangeOfModeWarnsBeforeItCostsADnf() {
        TestWindow app;
        app.startGame("sliding", "size=4x4", 1);
        app.controller().play({app.session().legalMoves().front()});
        app.press(Qt::Key_M);
        app.press(Qt::Key_N);
        VERIFY_SHOWS(app, {}, "A solve is running");
        QVERIFY(app.controller().isClockRunning());
        app.press(Qt::Key_N);
        QVERIFY(app.session().settings().isOn("blind"));
        app.press(Qt::Key_N);
        VERIFY_SHOWS(app, "lastTimes", "DNF");
    }

    void aBranchWaitsForThePlayersMove() {
        TestWindow app;
        app.paste(typedPuzzle);
        solveTypedPuzzle(app, 1000);
        app.start(branchOf(app.session(), 2));
        app.advanceClock(3000);
        QCOMPARE(app.controller().clock(), 1000);
        app.press(Qt::Key_Left);
        QCOMPARE(app.session().clock(), 1000);
    }

    void theMoveListSeeksAndTwoSolvesPlaySideBySide() {
        TestWindow app;
        app.paste(typedPuzzle);
        solveTypedPuzzle(app, 500);
        app.press(Qt::CTRL | Qt::Key_R);
        solveTypedPuzzle(app, 1000);
        app.press(Qt::CTRL | Qt::Key_E);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::MoveList>(), 120'000);
        app.click(app.find<ui::MoveList>(), app.find<ui::MoveList>()->boxOf(1).center());
        QCOMPARE(replayOf(app).frame(), 1);
        app.choose("sideBySide", "1.00");
        const auto* graph = app.find("graph");
        app.click(graph, QPointF(graph->width() * 0.65, 20));
        QCOMPARE(replayOf(app).frame(), 2);
        QVERIFY(std::abs(app.find<QSlider>("seek")->value() - 6400) < 200);
        QCOMPARE(app.find<ui::SecondBoard>()->replay().frame(), 3);
    }

    void aLinkOpensItsReviewAndIsAFriendsUnlessClaimed() {
        std::string link;
        {
            TestWindow source;
            source.paste(typedPuzzle);
            solveTypedPuzzle(source, 700);
            Budget budget;
            link = game().coach()->exports(source.session(), {budget, source.folder()}).back().text;
        }
        const TestWindow app;
        for (const Origin origin : {Origin::Received, Origin::Imported}) {
            app.paste(toQString(link));
            VERIFY_SHOWS(app, "title", "1.40");
            if (origin == Origin::Imported) {
                app.click("nextStep");
            }
            app.go("home");
            QCOMPARE(app.services().store.finished(game()).size(), 1U);
            QCOMPARE(app.services().store.finished(game()).front().origin, origin);
        }
    }

    void aSolutionAloneOpensItsScramble() {
        const TestWindow app;
        app.go("sliding");
        app.paste("1 2 3/4 5 6/7 0 8");
        app.paste("DRU2L2");
        QVERIFY(!app.session().hasMoves());
        const auto solved = app.session().clone();
        must(playMoves(*solved, must(game().splitMoves("DRU2L2"))));
        QCOMPARE(solved->outcome(), Outcome::Won);
    }

    void aResultIsCopiedAsALineThatOpensAgain() {
        TestWindow app;
        app.paste(typedPuzzle);
        solveTypedPuzzle(app, 700);
        QVERIFY(
            ui::resultPicture(*app.window().shell().entryOf("sliding"), app.session()).width() >=
            1200);
        app.press(Qt::CTRL | Qt::Key_S);
        app.click("copyResult");
        const QString line = QGuiApplication::clipboard()->text();
        QVERIFY2(line.startsWith("Puzzlebox · Sliding Puzzle · 3×3 · Won") &&
                     line.contains("Time 1.40"),
                 qPrintable(line));
        QCOMPARE(
            std::get<Record>(must(InputClassifier(catalog(), nullptr).text(line))).events.size(),
            3U);
    }
};

} // namespace puzzlebox::testing

WINDOW_TEST_ENTRY(training_test, puzzlebox::testing::TrainingTest)
#include "training_test.moc"
