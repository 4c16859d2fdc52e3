// Daily puzzles and share codes: the puzzles that other players have too.

#include "core/games/catalog.h"
#include "core/model/share_code.h"
#include "tests/support/libraries.h"
#include "tests/support/playing.h"
#include "tests/ui/shell/solving.h"

#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>

using namespace puzzlebox;
using namespace puzzlebox::testing;

class SharingTest : public QObject {
    Q_OBJECT

    static QString sharedCode(TestWindow& app) {
        app.press(Qt::CTRL | Qt::Key_S);
        app.click("copyCode");
        app.waitForFocus();
        return QGuiApplication::clipboard()->text();
    }

    static void drop(const TestWindow& app, const QMimeData& data) {
        const QPoint middle = app.window().rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QCoreApplication::sendEvent(app.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(app.window().windowHandle(), &release);
    }

private slots:
    void initTestCase() { pretendItIsNoon(); }

    void todaysPuzzleWaitsOnceSeenAndItsFirstAttemptCounts() {
        TestWindow app;
        app.click("daily/maze");
        VERIFY_SHOWS(app, "marks", "Today's puzzle");
        const Record first = app.session().record();
        Budget budget;
        QCOMPARE(first.puzzle,
                 must(dailyPuzzle(app.controller().game(), QDate::currentDate(), budget)).puzzle);

        app.restart();
        QCOMPARE(app.text("daily/maze"), "Continue");
        QVERIFY(!app.find("streak"));
        app.click("daily/maze");
        QCOMPARE(app.session().record().id, first.id);
        app.controller().setPaused(false);
        solve(app, 500);
        VERIFY_SHOWS(app, "dailyProgress", "1 of the day's 5 done · 1-day streak|Next: Minecube");
        QVERIFY(counts(app.session().summary()));
        const QString time = toQString(preciseTime(app.session().clock()));

        app.press(Qt::CTRL | Qt::Key_R);
        solve(app, 10);
        app.go("home");
        QCOMPARE(app.text("daily/maze") + app.text("streak"), time + "1-day streak");
        app.click("daily/maze");
        VERIFY_SHOWS(app, "title", qPrintable(time));
    }

    void aDeletedOrForeseenDailyIsAssisted() {
        const TestWindow app;
        app.click("daily/sliding");
        app.services().store.remove({app.session().record().id});
        app.go("home");
        app.click("daily/sliding");
        VERIFY_SHOWS(app, "marks", "assisted · Today's puzzle");

        Budget budget;
        const Game& game = *must(findGame(catalog(), "2048"));
        const auto daily = must(game.load(must(dailyPuzzle(game, QDate::currentDate(), budget))));
        app.window().shell().openText(toQString(game.puzzleText(*daily)));
        app.controller().play({app.session().legalMoves().front()});
        app.go("home");
        app.click("daily/2048");
        VERIFY_SHOWS(app, "marks", "assisted · Today's puzzle");
    }

    void noKeyCostsADailyAttemptUnasked() {
        TestWindow app;
        app.click("daily/sliding");
        const std::string id = app.session().record().id;
        app.controller().play({app.session().legalMoves().front()});
        app.press(Qt::Key_Space);
        VERIFY_SHOWS(app, "toast", "This is a daily puzzle");
        app.press(Qt::CTRL | Qt::Key_R);
        VERIFY_SHOWS(app, "toast", "Only the first attempt counts");
        app.press(Qt::CTRL | Qt::Key_G);
        VERIFY_SHOWS(app, "toast", "Give up again");
        QVERIFY(app.controller().isOnDaily());
        QVERIFY(app.session().record().id == id && mayCount(app.session().summary()));
        app.press(Qt::CTRL | Qt::Key_N);
        app.press(Qt::CTRL | Qt::Key_U);
        VERIFY_SHOWS(app, "continue", "Today's puzzle");

        app.go("home");
        app.click("daily/2048");
        app.answerNext(false);
        app.press(Qt::CTRL | Qt::Key_G);
        app.waitForFocus();
        QVERIFY(app.controller().isOnDaily() && mayCount(app.session().summary()));
    }

    void aFriendsDailyIsTriedAsTheAttemptThatCounts_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("opened");
        QTest::newRow("at once") << "maze" << false;
        QTest::newRow("in the background") << "tower" << false;
        QTest::newRow("already opened") << "maze" << true;
    }

    void aFriendsDailyIsTriedAsTheAttemptThatCounts() {
        QFETCH(const QString, game);
        QFETCH(const bool, opened);
        QString code;
        {
            TestWindow theirs;
            theirs.click("daily/" + game);
            theirs.waitForPuzzle();
            solve(theirs, 300);
            code = toQString(gameCode(theirs.controller().game(), theirs.session()));
        }
        TestWindow app;
        if (opened) {
            app.click("daily/" + game);
            app.go("home");
        }
        app.window().shell().openText(code);
        app.click("tryFriend");
        app.waitForFocus();
        VERIFY_SHOWS(app, "marks", "Today's puzzle");
        app.controller().setPaused(false);
        solve(app, 100);
        QVERIFY(counts(app.session().summary()));
        VERIFY_SHOWS(app, "comparison", "Your friend");
        app.click("nextDaily");
        VERIFY_SHOWS(app, "marks", "Today's puzzle");
        QCOMPARE(app.session().info().id, "minecube");
        // With nothing left to give away, the code leads straight to its replay.
        app.window().shell().openText(code);
        VERIFY_SHOWS(app, "comparison", "Your friend");
    }

    void watchingAFriendSpoilsTheOwnUnfinishedDaily() {
        QString code;
        {
            TestWindow theirs;
            theirs.click("daily/maze");
            solve(theirs, 300);
            code = sharedCode(theirs);
        }
        for (const bool restarted : {false, true}) {
            TestWindow app;
            app.click("daily/maze");
            if (restarted) {
                app.restart();
            }
            app.window().shell().openText(code);
            app.click("watchFriend");
            app.waitForFocus();
            app.go("home");
            app.click("daily/maze");
            VERIFY_SHOWS(app, "marks", "assisted · Today's puzzle");
        }
    }

    void aReplyToTheOwnGameIsComparedHoweverManyCameSince() {
        TestWindow app;
        app.startGame("sliding", "size=3x3", 1);
        const auto theirs = app.session().clone();
        solve(app, 300);
        must(playMoves(*theirs, app.session().movesTo(app.session().lastFrame()), 500));
        const std::string times =
            preciseTime(app.session().clock()) + '|' + preciseTime(theirs->clock());
        const Game& game = app.controller().game();
        for (std::uint64_t seed = 2; seed < 120; ++seed) {
            const auto later = newGame(game, theirs->settings(), seed);
            finish(*later, currentDate());
            app.services().store.save(*later);
        }
        app.window().shell().openText(toQString(gameCode(game, *theirs)));
        QVERIFY(app.find("comparison"));
        VERIFY_SHOWS(app, "circumstances", "a friend's game");
        VERIFY_SHOWS(app, "comparison", times.c_str());
    }

    void aDailyLeavesThePlayersOwnSettings() {
        const TestWindow app;
        app.startGame("sliding", "size=6x6", 1);
        app.go("home");
        app.click("daily/sliding");
        app.press(Qt::CTRL | Qt::Key_N);
        QCOMPARE(app.text("presets"), "6×6");
    }

    void aPastDayIsPlayedFromTheCalendarButMendsNoStreak() {
        TestWindow app;
        app.click("app/calendar");
        app.press(Qt::Key_Right);
        QCOMPARE(app.text("dailyTitle"), "Today's five");
        app.press(Qt::Key_Left);
        const QString yesterday = QDate::currentDate().addDays(-1).toString(Qt::ISODate);
        QCOMPARE(app.text("dailyTitle"), yesterday);
        app.click("daily/minecube");
        VERIFY_SHOWS(app, "marks", qPrintable(yesterday));
        solve(app, 100);
        app.press(Qt::CTRL | Qt::Key_D);
        QCOMPARE(
            app.text("daily/minecube"),
            toQString(preciseTime(app.services().store.finished(*catalog().front()).at(0).time)));
        QVERIFY(app.text("streaks").contains("0") && !app.text("streaks").contains("1"));
    }

    void aCodeOpensByPastingDroppingTheDialogAndALaunch() {
        TestWindow app;
        app.startGame("sliding", "size=5x5", 1);
        const QJsonObject puzzle = app.session().record().puzzle;
        const QString code = sharedCode(app);
        const QString file = app.folder() + "/题目.puzzlebox";
        writeFile(file, code.toUtf8());
        QMimeData text;
        text.setText("look: " + code);
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(file)});

        const std::vector<std::function<void()>> ways{
            [&] { app.press(Qt::CTRL | Qt::Key_V); },
            [&] { app.go("2048"), app.press(Qt::CTRL | Qt::Key_V); },
            [&] { app.click("app/open"), app.click("confirm"), app.waitForFocus(); },
            [&] { drop(app, text); },
            [&] { drop(app, files); },
            [&] { app.window().present({.text = code}); },
            [&] { app.window().present({.file = file}); }};
        for (const auto& open : ways) {
            app.startGame("sliding", "size=3x3", 2);
            app.go("home");
            open();
            VERIFY_SHOWS(app, "marks", "shared");
            QCOMPARE(app.session().record().puzzle, puzzle);
        }

        QGuiApplication::clipboard()->setText(code.chopped(1));
        app.press(Qt::CTRL | Qt::Key_V);
        VERIFY_SHOWS(app, "toast", "This code is damaged");
        app.press(Qt::CTRL | Qt::Key_O);
        app.find<QPlainTextEdit>("code")->setPlainText(code.chopped(1));
        app.click("confirm");
        VERIFY_SHOWS(app, "problem", "This code is damaged");
    }

    void aFriendsGameIsWatchedThenTriedAndSetBesideTheOwn() {
        QString code;
        QString theirTime;
        {
            TestWindow theirs;
            theirs.startGame("sliding", "size=3x3", 1);
            solve(theirs, 300);
            theirTime = toQString(preciseTime(theirs.session().clock()));
            code = sharedCode(theirs);
        }
        TestWindow app;
        app.window().shell().openText(code);
        VERIFY_SHOWS(app, "friend", qPrintable(theirTime));
        QVERIFY(!app.find("board"));
        app.click("watchFriend");
        app.waitForFocus();
        VERIFY_SHOWS(app, "circumstances", "a friend's game");
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("daily"));
        app.restart();
        app.window().shell().openText(code);
        app.click("watchFriend");
        app.waitForFocus();
        QCOMPARE(app.text("app/same"), "Try this scramble");
        app.click("app/same");
        solve(app, 100);
        VERIFY_SHOWS(app, "comparison",
                     qPrintable(toQString(preciseTime(app.session().clock())) + '|' + theirTime));
        const std::vector<Summary>& games = app.services().store.finished(app.controller().game());
        QVERIFY(games.size() == 2 && !counts(games[0]) && !counts(games[1]));
        app.press(Qt::CTRL | Qt::Key_E);
        QCOMPARE(app.text("app/same"), "Start again");
        VERIFY_SHOWS(app, "comparison", qPrintable(theirTime));
    }

    void aPuzzleIsPastedFromABlockOfCode() {
        const TestWindow app;
        for (const QString state : {"1 2 3/4 5 6/0 7 8", "1 2 3/0 5 6/4 7 8"}) {
            // The first is pasted on Home, and the second on its game's page.
            QGuiApplication::clipboard()->setText("```json\n{\"state\":\"" + state + "\"}\n```");
            app.press(Qt::CTRL | Qt::Key_V);
            QCOMPARE(app.session().record().puzzle["state"].toString(), state);
        }
    }

    void aLongCodeIsOfferedAsAFile() {
        const TestWindow app;
        app.startGame("tower", "", 1);
        app.press(Qt::CTRL | Qt::Key_S);
        VERIFY_SHOWS(app, "purpose", "send it as a file");
        QVERIFY(app.find<QPushButton>("saveCode")->isDefault());
    }

    void aSolutionSeenInACopySpoilsTheDaily() {
        TestWindow app;
        app.click("daily/maze");
        const std::string daily = app.session().record().id;
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_N, Qt::Key_V, Qt::Key_G}) {
            app.press(Qt::CTRL | key);
        }
        VERIFY_SHOWS(app, "solution", "A solution in");
        QVERIFY(must(app.services().store.load(daily))->isHelped());
    }

    void aPuzzleWithSecretsIsCopiedAsItsCodeWhileInPlay() {
        const TestWindow app;
        for (const auto& [game, settings] :
             {std::pair("tower", "floors=1 luck=100"), {"minecube", ""}, {"2048", ""}}) {
            app.startGame(game, settings, 1);
            app.press(Qt::CTRL | Qt::Key_C);
            QCOMPARE(toUtf8(QGuiApplication::clipboard()->text()),
                     puzzleCode(app.controller().game(), app.session()));
        }
    }

    void anExportIsPastedOnAnyPage() {
        const TestWindow app;
        const ScratchLibrary source(catalog());
        fillAtRandom(*source, 2, 1);
        app.go("2048");
        app.paste(QString::fromUtf8(contentsOf(source.exported())));
        VERIFY_SHOWS(app, "confirm", "Add 2 games");
    }
};

WINDOW_TEST_ENTRY(sharing_test, SharingTest)
#include "sharing_test.moc"
