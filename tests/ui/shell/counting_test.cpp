// Which games count, and which are kept.

#include "tests/ui/shell/solving.h"

using namespace puzzlebox;
using namespace puzzlebox::testing;

class CountingTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedThatWasPlayedIsARetry() {
        TestWindow app;
        for (const bool fresh : {true, false}) {
            app.startGame("sliding", "size=3x3", 7);
            solve(app, 100);
            QCOMPARE(counts(app.session().summary()), fresh);
        }
        const QJsonObject scramble = app.session().record().puzzle;
        app.press(Qt::Key_Space);
        QCOMPARE(app.session().record().puzzle, scramble);
        app.startGame("sliding", "size=3x2", 7);
        QCOMPARE(app.session().record().origin, Origin::Fresh);
    }

    void aSecondTryMarksTheFirstThatStillWaits() {
        TestWindow app;
        app.startGame("minecube", "", 1);
        app.controller().play({app.session().legalMoves().front()});
        const std::string first = app.session().record().id;
        app.press(Qt::CTRL | Qt::Key_R);
        QVERIFY(must(app.services().store.load(first))->summary().assisted);
    }

    void aScrambleGivesUpOnlyTheSolveThatIsRunning() {
        TestWindow app;
        for (const bool paused : {false, true}) {
            app.startGame("sliding", "", paused ? 1 : 2);
            app.controller().play({app.session().legalMoves().front()});
            const std::string id = app.session().record().id;
            app.controller().setPaused(paused);
            app.press(Qt::CTRL | Qt::Key_N);
            QCOMPARE(must(app.services().store.load(id))->outcome(),
                     paused ? Outcome::Playing : Outcome::Abandoned);
        }
    }

    void aResumedSolveBringsItsSizeAndGroup() {
        TestWindow app;
        app.startGame("sliding", "size=3x3", 1);
        app.press(Qt::Key_H);
        app.controller().play({app.session().legalMoves().front()});
        app.press(Qt::Key_Escape);
        app.startGame("sliding", "size=5x5", 1);
        app.press(Qt::Key_H);
        app.go("home");
        app.click("app/yourGames");
        app.clickRow("continue");
        app.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(app.text("presets") + app.text("groups"), "3×3Group 2");
    }

    void aDeletionRefreshesTheResultAndSpoilsNoSolve() {
        TestWindow app;
        std::vector<std::string> ids;
        for (const int pace : {100, 900}) {
            app.startGame("sliding", "size=3x3 blind=on", pace);
            solve(app, pace);
            ids.push_back(app.session().record().id);
        }
        const std::string best = "Best time|" + preciseTime(app.session().clock());
        app.click("allFigures");
        VERIFY_SHOWS(app, "result", "Best time");
        app.services().store.remove({ids[0]});
        VERIFY_SHOWS(app, "result", best.c_str());
        app.services().store.remove({ids[1]});
        app.go("sliding");
        QVERIFY(!app.session().hasMoves() && !app.session().summary().assisted);
    }
};

WINDOW_TEST_ENTRY(counting_test, CountingTest)
#include "counting_test.moc"
