#include "tests/ui/support/test_window.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/play/generation_card.h"
#include "ui/sharing/clipboard.h"

using namespace puzzlebox;
using namespace puzzlebox::testing;

/// A game that generates slowly opens before its first puzzle is ready.
class FirstPuzzleTest : public QObject {
    Q_OBJECT

    /// No event is handled meanwhile, so the puzzle cannot have arrived.
    static ui::GamePage& openSlowGame(const TestWindow& app) {
        const ui::UiCatalog games = ui::uiCatalog();
        return *app.window().shell().showGame(
            **std::ranges::find_if(games, &ui::GameUi::generatesSlowly));
    }

private slots:
    void theStandInCannotBePlayedSharedOrSaved() {
        const TestWindow app;
        ui::GamePage& page = openSlowGame(app);
        QVERIFY(app.controller().isAwaitingPuzzle());
        for (const ui::CommandHandler& action : page.pageActions()) {
            using namespace ui::command;
            const std::array harmless{&newPuzzle, &customise, &history, &paste, &howToPlay};
            QCOMPARE(action.isEnabled(), std::ranges::count(harmless, action.command) > 0);
        }
        app.waitForPuzzle();
        QVERIFY(app.find("board") && app.controller().isRunning());
        QVERIFY(app.session().settings() == app.controller().settings());
        QVERIFY(app.services().store.unfinished(app.controller().game()).empty());
    }

    void cancellingLeavesAWayOn() {
        const TestWindow app;
        openSlowGame(app).findChild<ui::GenerationCard*>()->cancel();
        VERIFY_SHOWS(app, "waitingCover", "No puzzle yet");
        QVERIFY(!app.find("board"));
        QShowEvent restored;
        QSpontaneKeyEvent::setSpontaneous(&restored);
        qApp->notify(&app.page(), &restored);
        VERIFY_FAILS_WITH(pasteInto(app.controller(), "U"), "No puzzle yet");
        QVERIFY(app.text("waitingCover").contains("No puzzle yet"));
        app.press(Qt::CTRL | Qt::Key_N);
        app.waitForPuzzle();
        QVERIFY(app.find("board"));
    }

    void itsArrivalDoesNotEndALesson() {
        const TestWindow app;
        openSlowGame(app).perform(ui::command::howToPlay);
        app.waitForPuzzle();
        QVERIFY(app.find("lesson") && app.controller().isPaused());
        app.press(Qt::Key_Escape);
        QTRY_VERIFY(!app.find("lesson") && app.controller().isRunning());
    }
};

WINDOW_TEST_ENTRY(first_puzzle_test, FirstPuzzleTest)
#include "first_puzzle_test.moc"
