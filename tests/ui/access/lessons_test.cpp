#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"
#include "ui/play/help/help_offer.h"
#include "ui/play/help/lesson_player.h"
#include "ui/play/help/lesson_stage.h"

#include <QScrollArea>

using namespace puzzlebox;
using namespace puzzlebox::testing;

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { qunsetenv("PUZZLEBOX_NO_OPENGL"); }

    void theRulesAcceptEveryScene() {
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            bool showsAWin = false;
            for (const ui::Lesson& lesson : entry->lessons) {
                ui::LessonPlayer player(entry->game, lesson);
                const int start = player.frame();
                QVERIFY2(!player.isAtEnd(), lesson.title.source);
                while (!player.isAtEnd()) {
                    const QString error = errorOf(player.advance());
                    QVERIFY2(error.isEmpty(), qUtf8Printable(lesson.title.source + (": " + error)));
                }
                showsAWin |= player.session().status(player.frame()).won;
                must(player.advance());
                QCOMPARE(player.frame(), start);
            }
            QVERIFY(showsAWin);
        }
    }

    void everyLessonFitsAndIsReachedByKeysWithoutOpenGl() {
        qputenv("PUZZLEBOX_NO_OPENGL", "1");
        TestWindow app;
        preferSmallPuzzles(app);
        app.window().resize(1024, 640);
        QTRY_COMPARE(app.window().size(), QSize(1024, 640));
        for (const Language language : {Language::English, Language::Chinese}) {
            app.services().preferences.set(ui::preference::language, language);
            for (const ui::GameUi* entry : ui::uiCatalog()) {
                app.go(toQString(entry->game.info().id));
                app.controller().setPaused(false);
                app.press(ui::command::howToPlay.key);
                for (const ui::Lesson& lesson : entry->lessons) {
                    const QList<QLabel*> labels = usableIn<QLabel>(app.page());
                    const auto text =
                        std::ranges::find(labels, Message(lesson.text).text(), &QLabel::text);
                    QVERIFY2(text != labels.end(), lesson.title.source);
                    QTRY_COMPARE((*text)->visibleRegion().boundingRect(), (*text)->rect());
                    QTRY_VERIFY((*text)->height() >= (*text)->heightForWidth((*text)->width()));
                    QVERIFY(app.find("lesson")->findChild<QWidget*>("board")->width() > 500);
                    app.press(Qt::Key_Right);
                }
                QCOMPARE(app.window().size(), QSize(1024, 640));
                // The last page lists the keys, and its button returns to the game.
                app.press(Qt::Key_Return);
                QVERIFY(!app.find("lesson") && app.controller().isRunning());
                QTRY_VERIFY(app.find("board")->hasFocus());
            }
        }
    }

    void aScenePlaysByItselfUnlessMotionIsReduced() {
        const TestWindow app;
        app.go("sliding");
        app.press(ui::command::howToPlay.key);
        VERIFY_SHOWS(app, "lessonCaption", "Slid ");
        app.services().preferences.set(ui::preference::reducedMotion, true);
        app.press(Qt::Key_Right);
        QCOMPARE(app.find("lessonPlay")->accessibleName(), "Play the example");
        app.click("lessonStep");
        app.click("lessonStep");
        QCOMPARE(app.text("lessonCaption"), "Slid left: 5, 6, 7");
    }

    void theClockStandsStillAndKeysDoNotReachTheGame() {
        TestWindow app;
        app.startGame("minecube", "", 1);
        app.controller().play({app.session().legalMoves().front()});
        app.advanceClock(1000);
        app.press(ui::command::howToPlay.key);
        app.advanceClock(3000);
        app.find("lesson")->findChild<QWidget*>("board")->setFocus();
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_S, Qt::Key_P, Qt::Key_Escape}) {
            app.press(key);
        }
        QVERIFY(app.controller().isRunning());
        QCOMPARE(app.controller().clock(), 1000);
        QCOMPARE(app.session().lastFrame(), 1);

        app.press(ui::command::howToPlay.key);
        app.press(ui::command::newPuzzle.key);
        QTRY_VERIFY(!app.find("lesson") && app.controller().isRunning());
    }

    void theHeadersButtonsPutItAway() {
        const TestWindow app;
        preferSmallPuzzles(app);
        app.go("tower");
        for (const char* button : {ui::command::pause.id, "tower/maker"}) {
            app.press(ui::command::howToPlay.key);
            app.click(button);
            QVERIFY(!app.find("lesson") && app.controller().isRunning());
        }
        QVERIFY(app.find("workbench"));
    }

    void itIsOfferedOnceAndStandsInNobodysWay() {
        TestWindow app;
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            app.services().preferences.set(ui::HelpOffer::wasMade(entry->game), false);
        }
        app.go("sliding");
        QVERIFY(app.find("helpOffer") && app.find("board")->hasFocus());
        app.press(Qt::Key_Up);
        app.press(Qt::Key_Down);
        QVERIFY(app.session().hasMoves() && !app.find("helpOffer"));

        app.go("maze");
        const QWidget* accept =
            app.find("helpOffer")->findChild<QWidget*>(ui::command::howToPlay.id);
        app.click(accept, accept->rect().center());
        QVERIFY(app.find("lesson"));
        app.press(Qt::Key_Escape);
        QVERIFY(!app.find("helpOffer"));

        app.go("2048");
        QVERIFY(app.find("helpOffer"));
        app.restart();
        app.go("2048");
        QVERIFY(!app.find("helpOffer"));
    }
};

WINDOW_TEST_ENTRY(lessons_test, LessonsTest)
#include "lessons_test.moc"
