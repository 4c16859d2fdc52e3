// Where Qt sends accessibility events, these tests hear only what an event tells. Elsewhere they
// ask the board.

#include "tests/ui/support/plain_puzzles.h"
#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/games/tower/controls.h"

#include <QAccessible>
#include <QClipboard>
#include <QProcess>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QString lastHeard;

void listen(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement) {
        lastHeard = static_cast<QAccessibleAnnouncementEvent*>(event)->message();
    }
#else
    if (event->type() == QAccessible::Focus &&
        event->accessibleInterface()->role() == QAccessible::StaticText) {
        lastHeard = event->accessibleInterface()->text(QAccessible::Name);
    }
#endif
}

QString heard(const TestWindow& app) {
    return QAccessible::isActive() ? lastHeard
                                   : QAccessible::queryAccessibleInterface(app.find("board"))
                                         ->text(QAccessible::Description);
}

void paste(const TestWindow& app, const QString& game, const QString& puzzle) {
    preferSmallPuzzles(app);
    app.go(game);
    QGuiApplication::clipboard()->setText(puzzle.isEmpty() ? plainPuzzle(game) : puzzle);
    app.press(ui::command::paste.key);
}

} // namespace

#define VERIFY_HEARD(app, words)                                                                   \
    QTRY_VERIFY2_WITH_TIMEOUT(heard(app).contains(QString::fromUtf8(words)),                       \
                              qUtf8Printable("Heard: " + heard(app)), 10'000)

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        if (qEnvironmentVariableIsSet("QT_LINUX_ACCESSIBILITY_ALWAYS_ON")) {
            // Starts the accessibility bus, as a screen reader would.
            QCOMPARE(QProcess::execute("dbus-send", {"--print-reply", "--dest=org.a11y.Bus",
                                                     "/org/a11y/bus", "org.a11y.Bus.GetAddress"}),
                     0);
            QTRY_VERIFY_WITH_TIMEOUT(QAccessible::isActive(), 60'000);
        }
        QAccessible::installUpdateHandler(listen);
    }

    void sliding() {
        const TestWindow app;
        paste(app, "sliding", "1 2 3/4 5 6/0 7 8");
        VERIFY_HEARD(app, "Row 2: 4, 5, 6. Row 3: blank, 7, 8.");
        app.press(Qt::Key_Up);
        VERIFY_HEARD(app, qUtf8Printable(app.text("toast") + "\nRow 1"));
        app.press(Qt::Key_Left);
        VERIFY_HEARD(app, "Slid left: 7\nRow 1");
        app.press(Qt::Key_Down);
        VERIFY_HEARD(app, "Slid down: 5");
    }

    void aBlindSolveKeepsItsSecret() {
        const TestWindow app;
        app.startGame("sliding", "size=3x3 blind=on", 1);
        VERIFY_HEARD(app, "Row 3");
        app.controller().play({app.session().legalMoves().front()});
        QCOMPARE(heard(app), "Moved\nThe tiles are hidden.");
    }

    void twenty48() {
        const TestWindow app;
        paste(app, "2048", "4 4 0 0/0 0 0 0/0 0 0 0/8 0 0 0");
        VERIFY_HEARD(app, "Row 1: 4, 4, empty, empty.");
        app.press(Qt::Key_Left);
        VERIFY_HEARD(app, "Merged into 8 · New ");
        VERIFY_HEARD(app, "Score 8");
        app.press(ui::command::undo.key);
        VERIFY_HEARD(app, "Undone\nRow 1: 4, 4");
    }

    void maze() {
        const TestWindow app;
        paste(app, "maze", {});
        VERIFY_HEARD(app, "You are on row 1, column 1, number 2. The goal is on row 4, column 5.");
        VERIFY_HEARD(app, "Jump down: row 3, column 1, number 1.");
        app.press(Qt::Key_Right);
        VERIFY_HEARD(app, "Jump right · row 1, column 3, number 1\n");
        app.press(Qt::Key_Space);
        VERIFY_HEARD(app, "There is no portal or link on this cell.");
        for (const Qt::Key key : {Qt::Key_3, Qt::Key_Down, Qt::Key_Space}) {
            app.press(key);
        }
        VERIFY_HEARD(app, "row 2, column 3, number 2, crossed out\n");
    }

    void tower() {
        const TestWindow app;
        app.services().preferences.set(ui::tower::picksUpItems, false);
        paste(app, "tower", {});
        VERIFY_HEARD(app, "Floor 1, row 11, column 6; HP 300");
        VERIFY_HEARD(app, "Orc, costs 180 HP, row 5, column 6");
        app.press(Qt::Key_Up);
        VERIFY_HEARD(app, "Up: Yellow door");
        app.press(Qt::Key_Up);
        VERIFY_HEARD(app, qUtf8Printable(app.text("toast") + "\nFloor 1"));
        app.press(Qt::Key_Left);
        VERIFY_HEARD(app, "Picked up: Yellow key");
        app.controller().play({"R", "U", "U", "U", "L", "L"});
        VERIFY_HEARD(app, "Opened: Yellow door · Defeated: Slime · HP −20, to 280");
    }

    void minecube() {
        const TestWindow app;
        paste(app, "minecube",
              R"({"size":[3,1,3],"start":[0,0,2],"exit":[2,0,0],"mines":[[1,0,1]],"lives":1})");
        VERIFY_HEARD(app, "You are at floor 1, row 3, column 1 · Mines around: 1; Lives: 1");
        app.press(Qt::Key_W);
        VERIFY_HEARD(app, "Stepped to floor 1, row 2, column 1 · Mines around: 1\n");
        // The mine is not given away.
        VERIFY_HEARD(app, "Right: floor 1, row 2, column 2 · Unexplored");
        app.press(Qt::SHIFT | Qt::Key_D);
        VERIFY_HEARD(app, "floor 1, row 3, column 2 · Unexplored\n");
        app.press(Qt::Key_F);
        VERIFY_HEARD(app, "Marked floor 1, row 3, column 2 · Flag\n");
        app.press(Qt::Key_D);
        VERIFY_HEARD(app, "Lost\n");
    }

    void everyBoardTellsOfAHintAWinAndGivingUp() {
        TestWindow app;
        preferSmallPuzzles(app);
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            app.go(toQString(entry->game.info().id));
            app.startNew(Seed(1));
            app.press(ui::command::hint.key);
            QTRY_VERIFY_WITH_TIMEOUT(!app.text("hintHeadline").isEmpty(), 120'000);
            QVERIFY2(heard(app).startsWith(app.text("hintHeadline")), qUtf8Printable(heard(app)));
            app.controller().note(Event::Kind::GiveUp);
            VERIFY_HEARD(app, "Given up\n");
            playSolution(app);
            VERIFY_HEARD(app, " · Won\n");
        }
    }

    void itSpeaksChinese() {
        const TestWindow app;
        app.services().preferences.set(ui::preference::language, Language::Chinese);
        paste(app, "sliding", "1 2 3/4 5 6/0 7 8");
        app.press(Qt::Key_Left);
        VERIFY_HEARD(app, "向左滑动：7\n第 1 行");
    }
};

WINDOW_TEST_ENTRY(narration_test, NarrationTest)
#include "narration_test.moc"
