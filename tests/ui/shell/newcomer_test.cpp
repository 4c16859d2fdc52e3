#include "core/coaching/coach.h"
#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/replay/replay_page.h"
#include "ui/sharing/clipboard.h"

#include <QTableView>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

void solveByKeys(TestWindow& app, const std::map<std::string, Qt::Key>& keys) {
    Budget budget;
    const Solution solution =
        must(app.controller().game().coach()->solve(app.session(), {budget, {}}));
    for (const std::string& move : solution.moves.value()) {
        app.advanceClock(250);
        app.press(keys.at(move));
        QCoreApplication::processEvents();
    }
}

/// Widgets that are narrower than their words, or that stick out of the window.
QStringList clippedWidgets(const TestWindow& app) {
    QStringList clipped;
    for (const QWidget* widget : app.window().findChildren<QWidget*>()) {
        const auto* label = qobject_cast<const QLabel*>(widget);
        const bool rigid = label != nullptr ? label->minimumWidth() != 1
                                            : widget->inherits("QPushButton") &&
                                                  !widget->property("narrow").toBool();
        const int right = widget->mapTo(&app.window(), QPoint(widget->width(), 0)).x();
        const int bottom = widget->mapTo(&app.window(), QPoint(0, widget->height())).y();
        const bool isSqueezed = qobject_cast<const ui::Page*>(widget) != nullptr &&
                                (widget->height() < widget->minimumSizeHint().height() ||
                                 bottom > app.window().height());
        if (widget->isVisible() && isSqueezed) {
            clipped << "the page " + widget->objectName();
        }
        if (widget->isVisible() && rigid &&
            (widget->width() < widget->sizeHint().width() || right > app.window().width())) {
            clipped << widget->property("text").toString();
        }
    }
    return clipped;
}

} // namespace

class NewcomerTest : public QObject {
    Q_OBJECT

private slots:
    void winsBothGamesWatchesAReplayAndSwitchesToChinese() {
        TestWindow app;
        QWidget* play = app.find("card/minecube")->findChild<QWidget*>("play");
        app.click(play, play->rect().center());
        QVERIFY2(app.find("floors"), "The 3D view is not shown.");
        solveByKeys(app, {{"Z-", Qt::Key_W},
                          {"Z+", Qt::Key_S},
                          {"X-", Qt::Key_A},
                          {"X+", Qt::Key_D},
                          {"Y+", Qt::Key_E},
                          {"Y-", Qt::Key_Q}});
        VERIFY_SHOWS(app, "result", "You made it!");

        app.go("sliding");
        app.choose("presets", "3×3");
        solveByKeys(
            app,
            {{"U", Qt::Key_Up}, {"D", Qt::Key_Down}, {"L", Qt::Key_Left}, {"R", Qt::Key_Right}});
        VERIFY_SHOWS(app, "result", "You made it!");
        const Millis time = app.session().clock();

        app.go("history");
        VERIFY_SHOWS(app, "summary", ("Best time|" + preciseTime(time)).c_str());
        app.choose("gameFilter", "Minecube");
        VERIFY_SHOWS(app, "summary", "Wins|1");
        auto* table = app.find<QTableView>();
        QCOMPARE(table->model()->rowCount(), 1);
        app.click(table->viewport(),
                  table->visualRect(table->model()->index(0, table->model()->columnCount() - 1))
                      .center());

        const ReplayController& replay = app.find<ui::ReplayPage>()->replay();
        app.choose("speed", "2×");
        app.press(Qt::Key_Space);
        // Half a second of lead-in, then moves 250 ms apart at twice the speed.
        app.advanceClock(500 + 2 * 125);
        QTRY_COMPARE(replay.frame(), 3);
        app.advanceClock(60'000);
        QTRY_VERIFY(!replay.isPlaying() && replay.session().status(replay.frame()).won);
        VERIFY_SHOWS(app, "moments", "Not a single guess");

        app.go("settings");
        app.choose("language", "中文");
        VERIFY_SHOWS(app, "rail", "扫雷迷宫");
        app.go("sliding");
        VERIFY_SHOWS(app, {}, "数字华容道");
        app.restart();
        QCOMPARE(app.window().windowTitle(), "谜盒");
    }

    void everyPageFitsTheSmallestWindowInBothLanguages() {
        TestWindow app;
        app.window().resize(ui::MainWindow::smallestSize);
        QTRY_COMPARE(app.window().size(), ui::MainWindow::smallestSize);
        const auto check = [&] {
            QTest::qWait(20);
            return clippedWidgets(app).join(", ");
        };
        for (const Language language : {Language::English, Language::Chinese}) {
            app.services().preferences.set(ui::preference::language, language);
            for (const ui::GameUi* entry : ui::uiCatalog()) {
                app.go(toQString(entry->game.info().id));
                const std::string before = app.session().record().id;
                app.press(ui::command::newPuzzle.key);
                QTRY_VERIFY_WITH_TIMEOUT(app.session().record().id != before, 60'000);
                QCOMPARE(check(), "");
                app.page().perform(ui::command::customise);
                QCOMPARE(check(), "");
                app.click("close");
                app.press(ui::command::howToPlay.key);
                QCOMPARE(check(), "");
                app.press(Qt::Key_Escape);
                app.press(ui::command::giveUp.key);
                QCOMPARE(check(), "");
                app.press(ui::command::review.key);
                QCOMPARE(check(), "");
            }
            for (const char* stop : {"home", "train", "history", "settings"}) {
                app.go(stop);
                QCOMPARE(check(), "");
            }
        }
    }

    void theThemeAndThePlaceAreRemembered() {
        TestWindow app;
        app.go("settings");
        app.choose("theme", "Dark");
        QCOMPARE(app.window().grab().toImage().pixelColor(90, 700), ui::darkTheme().page);
        app.window().resize(1100, 700);
        QTRY_COMPARE(app.window().windowHandle()->size(), QSize(1100, 700));
        app.restart();
        QCOMPARE(app.window().size(), QSize(1100, 700));
        QVERIFY(ui::theme().dark);
    }

    void severalGamesOfOneKindWaitOnHome() {
        TestWindow app;
        std::vector<std::string> ids;
        for (const int seed : {1, 2, 3}) {
            app.startGame("minecube", "", seed);
            ids.push_back(app.session().record().id);
            if (seed != 2) {
                app.controller().play({app.session().legalMoves().front()});
            }
            // So that their dates differ.
            QTest::qWait(5);
        }
        app.restart();
        app.click("app/yourGames");
        // The one without a move is not kept.
        QTRY_COMPARE(app.text("continue").count("Continue"), 2);
        app.answerNext(true);
        app.choose("discard", "Normal");
        app.waitForFocus();
        app.clickRow("continue");
        QVERIFY(app.session().record().id == ids[0] && app.controller().isPaused());
    }

    void aPageThatOpensOnAPausedGameOffersToResume() {
        TestWindow app;
        app.startGame("sliding", "", 1);
        app.controller().play({app.session().legalMoves().front()});
        app.restart();
        app.go("sliding");
        QCOMPARE(app.text(ui::command::pause.id), "Continue");
        app.click(ui::command::pause.id);
        QCOMPARE(app.text(ui::command::pause.id), "Pause");
    }

    void aReviewsMomentsAreInSightInTheSmallestWindow() {
        TestWindow app;
        preferSmallPuzzles(app);
        app.window().resize(ui::MainWindow::smallestSize);
        QTRY_COMPARE(app.window().size(), ui::MainWindow::smallestSize);
        app.startGame("tower", "floors=1 luck=100", 1);
        playSolution(app);
        app.press(ui::command::review.key);
        QTRY_VERIFY_WITH_TIMEOUT(app.find("moments"), 120'000);
        const QWidget* moments = app.find("moments");
        QTRY_VERIFY(moments->visibleRegion().boundingRect().height() >=
                    std::min(moments->height(), 100));
    }

    void aRefusalGoesWithTheNextMove() {
        const TestWindow app;
        app.go("sliding");
        app.paste("1 2 3/4 5 6/0 7 8");
        app.press(Qt::Key_Up);
        QVERIFY(app.find("toast"));
        app.press(Qt::Key_Left);
        QVERIFY(!app.find("toast"));
    }

    void aRemarkCoversNoButtonAndNoBoard() {
        TestWindow app;
        app.window().resize(ui::MainWindow::smallestSize);
        QTRY_COMPARE(app.window().size(), ui::MainWindow::smallestSize);
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            app.go(toQString(entry->game.info().id));
            for (const int words : {2, 8, 30}) {
                app.page().announce(Message(QString("remark ").repeated(words)));
                const QRect remark = app.find("toast")->geometry();
                QVERIFY(app.page().rect().contains(remark));
                QWidgetList covered{app.find("board")};
                std::ranges::copy(app.page().findChildren<QPushButton*>(),
                                  std::back_inserter(covered));
                for (const QWidget* button : std::as_const(covered)) {
                    const QRect box(button->mapTo(&app.page(), QPoint()), button->size());
                    QVERIFY2(!button->isVisible() || !box.intersects(remark),
                             qPrintable(button->objectName()));
                }
            }
        }
    }

    void aBadFileSaysWhyAndAPuzzleFileOpensItsGame() {
        TestWindow app;
        const QString path = app.folder() + "/谜题.json";
        writeFile(path, R"({"game":"sliding","state":"2 1 3/4 5 6/7 8 0"})");
        app.answerNext(false);
        app.window().shell().openFile(path);
        QVERIFY2(app.lastQuestion().contains("cannot be solved"), qPrintable(app.lastQuestion()));
        writeFile(path, "1 2 3/4 5 6/7 0 8\r\n");
        app.window().shell().openFile(path);
        QCOMPARE(app.text("presets"), "3×3");
    }
};

WINDOW_TEST_ENTRY(newcomer_test, NewcomerTest)
#include "newcomer_test.moc"
