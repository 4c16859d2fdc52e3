#include "core/games/catalog.h"
#include "tests/support/teaching.h"
#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/play/help/help_offer.h"
#include "ui/results/figures.h"

namespace puzzlebox::testing {

namespace {

/// Plays the first move that the exercise turns down, if there is one.
bool playWrongMove(const TestWindow& app) {
    for (const std::string& move : app.session().legalMoves()) {
        const std::unique_ptr<Session> trial = app.session().clone();
        if (must(appendJudged(*trial, *app.controller().examiner(),
                              {Event::Kind::Move, trial->record().elapsed, move}))
                .kind == Verdict::Kind::Wrong) {
            app.controller().play({move});
            return true;
        }
    }
    return false;
}

} // namespace

class TrainTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { pretendItIsNoon(); }

    void aNewcomerGoesFromHomeThroughLevelsByEnter() {
        const TestWindow app;
        VERIFY_SHOWS(app, "nextUp", "New here?");
        app.click("goNext");
        app.waitForPuzzle();
        VERIFY_SHOWS(app, "title", "1-1");
        VERIFY_SHOWS(app, "starRule", "Finish the level");
        followHintsToTheEnd(app);
        QCOMPARE(app.find("earned")->accessibleName(), "3 stars");
        app.press(Qt::Key_Return);
        VERIFY_SHOWS(app, "title", "1-2");
        app.press(Qt::Key_Escape);
        VERIFY_SHOWS(app, "starTotal", "★ 3 of ");
        app.go("home");
        VERIFY_SHOWS(app, "nextUp", "1-2");
    }

    void everyTutorialGivesAReasonForAWrongMove() {
        const TestWindow app;
        for (const Game* game : catalog()) {
            bool wasWrong = false;
            for (const Level& level : game->teacher()->chapters().front().levels) {
                app.services().launcher.startLevel(*game, level);
                app.waitForPuzzle();
                QVERIFY(!app.text("task").isEmpty() && !app.text("levelText").isEmpty());
                while (!wasWrong && !app.session().isOver()) {
                    const int frame = app.controller().frame();
                    wasWrong = playWrongMove(app);
                    if (wasWrong) {
                        QVERIFY(app.controller().frame() == frame && !app.text("reason").isEmpty());
                        VERIFY_SHOWS(app, "standing", "1 wrong move");
                    } else {
                        app.controller().play(
                            {adviceIn(*game, app.session(), *app.controller().examiner())
                                 .moves.front()});
                    }
                }
                followHintsToTheEnd(app);
                VERIFY_SHOWS(app, "ending", "Level done");
                QCOMPARE(app.services().training.log().stars(level) == 3,
                         app.session().misses() == 0);
            }
            QVERIFY2(wasWrong, std::string(game->info().id).c_str());
        }
    }

    void aReviewOffersItsMistakesAndTrainBringsThemBack() {
        const TestWindow app;
        const Game& game = *must(findGame(catalog(), "2048"));
        const std::unique_ptr<Session> played = gameWithMistakes(game, currentDate());
        app.services().store.save(*played);
        VERIFY_SHOWS(app, "dueDrills", "to try again");
        app.window().shell().showReplay(played->record().id);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("practiseThese"), 120'000);
        app.click("practiseThese");
        VERIFY_SHOWS(app, "title", "Find the move · 1 of ");
        QVERIFY(playWrongMove(app) && !app.text("reason").isEmpty());
        for (bool more = true; more; app.waitForPuzzle()) {
            followHintsToTheEnd(app);
            VERIFY_SHOWS(app, "levelText",
                         app.session().misses() > 0 ? "back in 1 day." : "back in 3 days.");
            more = app.services().training.hasNextDrill();
            app.press(Qt::Key_Return);
        }
        VERIFY_SHOWS(app, "drills", "Nothing is due");
        app.services().training.today = [] { return QDate::currentDate().addDays(1); };
        app.go("home");
        app.go("train");
        VERIFY_SHOWS(app, "dueCount", "1 to try again");
    }

    void howToPlayHasTheRulesAndTheKeysAndStopsTheClock() {
        TestWindow app;
        app.startGame("minecube", "", 1);
        app.controller().play({app.session().legalMoves().front()});
        app.advanceClock(1000);
        app.press(ui::command::howToPlay.key);
        VERIFY_SHOWS(app, "rules", "What a number counts");
        VERIFY_SHOWS(app, "allKeys", "Flag or mark|F");
        app.advanceClock(3000);
        app.press(Qt::Key_W);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.controller().clock(), 1000);
        QCOMPARE(app.session().lastFrame(), 1);
    }

    void theFirstLevelIsOfferedOnce() {
        TestWindow app;
        app.services().preferences.set(ui::HelpOffer::wasMade(*must(findGame(catalog(), "maze"))),
                                       false);
        app.go("maze");
        QVERIFY(app.find("helpOffer") && app.find("board")->hasFocus());
        app.click("learn");
        VERIFY_SHOWS(app, "title", "1-1");
        app.restart();
        app.go("maze");
        QVERIFY(!app.find("helpOffer"));
    }

    void theCalendarSaysHowHardADayIs() {
        QCOMPARE(ui::hardnessWords(QDate(2030, 3, 4)).text(), "Very easy (1 of 7)");
        const TestWindow app;
        VERIFY_SHOWS(app, "hardness", ui::hardnessWords(QDate::currentDate()).text().toUtf8());
    }

    void aLevelsReviewSurvivesHowToPlayAndLeadsBackToTheLevel() {
        const TestWindow app;
        app.click("goNext");
        app.waitForPuzzle();
        followHintsToTheEnd(app);
        app.press(ui::command::review.key);
        app.press(ui::command::howToPlay.key);
        QVERIFY(app.find("rules"));
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("replay"));
        app.press(ui::command::samePuzzle.key);
        app.waitForPuzzle();
        QCOMPARE(app.session().record().origin, Origin::Level);
    }
};

} // namespace puzzlebox::testing

WINDOW_TEST_ENTRY(train_test, puzzlebox::testing::TrainTest)
#include "train_test.moc"
