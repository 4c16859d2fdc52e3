#include "tests/support/testing.h"
#include "tests/ui/support/test_window.h"
#include "tests/ui/support/tour.h"
#include "ui/board/game_ui.h"
#include "ui/play/generation_card.h"

namespace puzzlebox::testing {

/// A game that generates slowly opens before its first puzzle is ready.
class FirstPuzzleTest : public QObject {
    Q_OBJECT

private slots:
    void itsPageWaitsAndCancellingLeavesAWayOn() {
        const TestWindow app;
        preferSmallPuzzles(app);
        const ui::GameUi& entry = *app.window().shell().entryOf("tower");
        // No event is handled meanwhile, so the puzzle cannot have arrived.
        QVERIFY(qobject_cast<ui::WaitingPage*>(app.window().shell().showGame(entry)));
        app.services().launcher.cancel();
        VERIFY_SHOWS(app, "waiting", "No puzzle yet");
        app.paste("U");
        VERIFY_SHOWS(app, "toast", "No puzzle yet");
        app.press(Qt::CTRL | Qt::Key_N);
        app.waitForPuzzle();
        QVERIFY(app.find("board") && app.controller().isRunning());
        QVERIFY(app.services().store.unfinished(entry.game).empty());
    }
};

} // namespace puzzlebox::testing

WINDOW_TEST_ENTRY(first_puzzle_test, puzzlebox::testing::FirstPuzzleTest)
#include "first_puzzle_test.moc"
