// Faults that players meet in other programs.

#include "core/games/catalog.h"
#include "core/services/job.h"
#include "tests/ui/support/test_window.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"

#include <QInputMethodQueryEvent>
#include <QProcess>
#include <QStandardPaths>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

bool focusTakesComposedText() {
    QInputMethodQueryEvent query(Qt::ImEnabled);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &query);
    return query.value(Qt::ImEnabled).toBool();
}

void makeOneMove(const TestWindow& app) {
    app.controller().play({app.session().legalMoves().front()});
}

/// The real program, which dies with this object.
class Program : public QProcess {
public:
    Program(const QString& folder, const QStringList& arguments) {
        start(buildPath("bin/puzzlebox"), QStringList{"--data-dir", folder} + arguments);
    }
    ~Program() override {
        kill();
        waitForFinished();
    }
};

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void boardsTakeNoComposedTextButFieldsDo() {
        const TestWindow app;
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            app.go(toQString(entry->game.info().id));
            QTRY_VERIFY_WITH_TIMEOUT(app.find("board") && app.find("board")->hasFocus(), 60'000);
            QVERIFY(!focusTakesComposedText());
        }
        app.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        app.click("seed");
        QVERIFY(focusTakesComposedText());
    }

    void keysCanBeReboundAndArrowsAlwaysWork() {
        TestWindow app;
        app.go("settings");
        app.choose("keyGroup", "Minecube");
        app.click("key/minecube/left");
        app.press(Qt::Key_Q);
        QCOMPARE(app.text("key/minecube/down"), "A");
        app.click("key/minecube/left");
        app.press(Qt::Key_Up);
        VERIFY_SHOWS(app, {}, "↑ is kept for “Forward”");
        app.choose("keyGroup", "Everywhere");
        for (const Qt::Key key : {Qt::Key_F9, Qt::Key_Escape}) {
            app.click("key/app/pause");
            app.press(key);
            QCOMPARE(app.text("key/app/pause"), QKeySequence(key).toString());
        }

        app.restart();
        app.startGame("minecube", "", 1);
        app.press(Qt::Key_F1);
        VERIFY_SHOWS(app, {}, "Left|Q|←");
        app.press(Qt::Key_Escape);
        const bool leftIsOpen = std::ranges::count(app.session().legalMoves(), "X-") > 0;
        for (const Qt::Key key : leftIsOpen ? std::array{Qt::Key_Q, Qt::Key_Right}
                                            : std::array{Qt::Key_Right, Qt::Key_Q}) {
            app.press(key);
        }
        QCOMPARE(app.session().status(app.session().lastFrame()).length, 2);
    }

    void pausingHidesTheBoardAndStopsTheClock() {
        TestWindow app;
        app.startGame("sliding", "", 1);
        makeOneMove(app);
        app.advanceClock(2000);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("board"));
        app.advanceClock(3000);
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Down);
        app.press(Qt::Key_Escape);
        QVERIFY(app.find("board") && app.session().lastFrame() == 1);
        QCOMPARE(app.controller().clock(), 2000);
    }

    void keysReachThePageFromTheRailAndHeldOnesStepOnce() {
        TestWindow app;
        app.startGame("minecube", "", 1);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_S, Qt::Key_Escape}) {
            QKeyEvent held(QEvent::KeyPress, key, {}, {}, true);
            QCoreApplication::sendEvent(QApplication::focusWidget(), &held);
        }
        QVERIFY(!app.session().hasMoves() && !app.controller().isPaused());
        app.find("rail/home")->setFocus();
        app.press(Qt::Key_Escape);
        QVERIFY(app.controller().isPaused());
    }

    void helpDoesNotResumeAPausedGame() {
        TestWindow app;
        app.startGame("sliding", "size=3x3", 1);
        makeOneMove(app);
        app.press(Qt::Key_Escape);
        app.press(Qt::Key_F1);
        QVERIFY(app.find("rules"));
        app.press(Qt::Key_F1);
        app.click("resume");
        app.press(Qt::Key_F2);
        VERIFY_SHOWS(app, "hint", "Proven");
    }

    void aFirstHintShowsNoEmptyAdviceWhileItThinks() {
        const TestWindow app;
        app.startGame("sliding", "size=3x3", 1);
        QWidget* card = app.page().findChild<QWidget*>("hint");
        app.page().perform(ui::command::hint);
        QVERIFY(!card->findChild<QWidget*>("hintHeadline")->isVisibleTo(card));
        VERIFY_SHOWS(app, "hint", "Follow the hint");
    }

    void aDialogPausesAndHoldsBackASecondLaunch() {
        TestWindow app;
        app.startGame("minecube", "", 1);
        makeOneMove(app);
        QTimer::singleShot(0, this, [&] {
            app.window().present({.game = "sliding"});
            QVERIFY(app.controller().isPaused() && app.find("minecube"));
            app.answerNext(false);
        });
        app.page().perform(ui::command::giveUp);
        QVERIFY(app.controller().isRunning());
        QTRY_VERIFY(app.find("sliding"));
    }

    void minimisingLeavingAndSleepingPause() {
        TestWindow app;
        app.startGame("sliding", "", 1);
        makeOneMove(app);
        app.advanceClock(1000);
        app.window().showMinimized();
        QTRY_VERIFY(app.controller().isPaused());
        app.window().present({});
        app.waitForFocus();
        app.click("resume");

        app.go("home");
        app.advanceClock(3000);
        app.go("sliding");
        app.click("resume");

        app.advanceClock(3'600'000);
        QTRY_VERIFY(app.controller().isPaused());
        QVERIFY(!app.find("board"));
        QCOMPARE(app.controller().clock(), 1000);
    }

    void aKilledProgramsGameWaitsPausedAndItsLockDoesNotBlock() {
        if (QStandardPaths::findExecutable("xdotool").isEmpty()) {
            QSKIP("Keys are sent to another process with xdotool, which is absent.");
        }
        TestWindow app;
        const Game& game = *must(findGame(catalog(), "sliding"));
        const auto library = must(Library::open(app.services().folder.library(), catalog()));
        const auto storedGame = [&] {
            const std::vector<Summary> games = must(library->unfinished(game));
            return games.empty() ? Summary() : games.front();
        };
        {
            const Program program(app.folder(), {"--game", "sliding"});
            QTRY_VERIFY_WITH_TIMEOUT(!app.window().isActiveWindow(), 60'000);
            // Wherever the blank is, at least two of these move a tile.
            const auto sendKeys = [] {
                return QProcess::execute("xdotool", {"key", "Up", "Down", "Up"}) == 0;
            };
            QTRY_VERIFY_WITH_TIMEOUT(sendKeys() && storedGame().length > 0, 60'000);
            QTRY_VERIFY_WITH_TIMEOUT(storedGame().time >= 1000, 60'000);
        }
        const Summary stored = storedGame();
        QVERIFY(QFile::exists(app.folder() + "/window.lock"));
        QVERIFY(ui::SingleInstance(app.folder()).claim({}));

        app.restart();
        app.click("app/yourGames");
        app.clickRow("continue");
        QVERIFY(app.controller().isPaused() && !app.find("board"));
        QCOMPARE(app.controller().clock(), stored.time);
        QCOMPARE(app.session().lastFrame(), stored.length);
    }

    void everyMoveIsInTheLibraryAsSoonAsItIsMade() {
        TestWindow app;
        app.startGame("sliding", "", 1);
        const auto other = must(Library::open(app.services().folder.library(), catalog()));
        for (int move = 0; move < 20; ++move) {
            app.advanceClock(77);
            makeOneMove(app);
            QVERIFY(must(other->load(app.session().record().id))->record() ==
                    app.session().record());
        }
    }

    void theWindowPaintsWhileEveryCoreHasAJob() {
        const TestWindow app;
        std::vector<Job<int>> jobs(QThread::idealThreadCount());
        std::atomic<int> running = 0;
        for (Job<int>& job : jobs) {
            job.start(
                [&running](Budget& budget, const auto&) {
                    ++running;
                    while (!budget.cancelled()) {
                        QThread::msleep(1);
                    }
                    return 0;
                },
                [](int) {});
        }
        QTRY_COMPARE(running.load(), QThread::idealThreadCount());
        app.go("minecube");
        QVERIFY(!app.window().grab().isNull() && jobs.front().isRunning());
    }

    void aSecondLaunchRaisesTheFirst() {
        const TestWindow app;
        ui::SingleInstance first(app.folder());
        QVERIFY(first.claim({}));
        connect(&first, &ui::SingleInstance::requested, &app.window(), &ui::MainWindow::present);
        app.window().showMinimized();
        const Program second(app.folder(), {"--game", "sliding"});
        QTRY_VERIFY_WITH_TIMEOUT(second.state() == QProcess::NotRunning, 60'000);
        QCOMPARE(second.exitCode(), 0);
        QTRY_VERIFY(!app.window().isMinimized() && app.find("sliding"));
    }

    void helpAndBadOptionsNeedNoDisplay() {
        for (const auto& [option, status] :
             {std::pair("--version", 0), std::pair("--game=chess", 1), std::pair("--chess", 2)}) {
            QProcess program;
            program.setEnvironment({"QT_QPA_PLATFORM=none"});
            program.start(buildPath("bin/puzzlebox"), {option});
            QVERIFY(program.waitForFinished() && program.exitStatus() == QProcess::NormalExit);
            QCOMPARE(program.exitCode(), status);
        }
    }
};

WINDOW_TEST_ENTRY(faults_test, FaultsTest)
#include "faults_test.moc"
