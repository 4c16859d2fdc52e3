#include "tests/ui/support/plain_puzzles.h"
#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/tower/board/tower_board.h"

#include <QAction>
#include <QClipboard>
#include <QHelpEvent>
#include <QLabel>
#include <QTextDocument>
#include <QToolTip>

#include <set>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

/// Markup, a mnemonic and a placeholder. It is a possible file name, except on Windows.
const QString trickyText = "<b>x &y %1";

QString listed(const std::set<QString>& items) {
    return QStringList(items.begin(), items.end()).join(", ");
}

} // namespace

/// Finds the player's words in a window, and checks that each widget would show them as typed.
struct Sightings {
    void look(const QWidget& window) {
        for (const QWidget* widget : usableIn(window)) {
            const QString text = widget->property("text").toString();
            if (const auto* label = qobject_cast<const QLabel*>(widget)) {
                const bool rich =
                    label->textFormat() == Qt::RichText ||
                    (label->textFormat() == Qt::AutoText && Qt::mightBeRichText(text));
                note("label", *widget, text,
                     rich                        ? trickyText.toHtmlEscaped()
                     : label->buddy() != nullptr ? withoutMnemonic
                                                 : trickyText);
            } else if (widget->inherits("QAbstractButton")) {
                note("button", *widget, text, withoutMnemonic);
            }
            const QString tip = widget->toolTip();
            note("tooltip", *widget, tip,
                 Qt::mightBeRichText(tip) ? trickyText.toHtmlEscaped() : trickyText);
        }
        for (const QAction* item : window.actions()) {
            note("menu", window, item->text(), withoutMnemonic);
        }
    }

    void note(const QString& kind, const QWidget& widget, const QString& text,
              const QString& wanted) {
        if (text.contains("x &")) {
            kinds.insert(kind);
            if (!text.contains(wanted)) {
                faults.insert(kind + ' ' + nameOf(widget) + ": " + text);
            }
        }
    }

    QString withoutMnemonic = QString(trickyText).replace('&', "&&");
    std::set<QString> kinds;
    std::set<QString> faults;
};

class PlayerTextTest : public QObject {
    Q_OBJECT

private slots:
    void groupsAndSeedsStayTextOnEveryPage() {
        TestWindow app;
        preferSmallPuzzles(app);
        for (const Game* game : app.services().store.catalog()) {
            if (game->info().groupCount > 1) {
                must(app.services().store.nameGroup(*game, 1, trickyText));
            }
        }
        Sightings sightings;
        for (const Game* game : app.services().store.catalog()) {
            app.go(toQString(game->info().id));
            app.startNew(must(Seed::parse(toUtf8(trickyText))));
            playSolution(app);
            app.controller().note(Event::Kind::GiveUp);
            app.click("allFigures");
            VERIFY_SHOWS(app, "result", "Seed: <b>x &y %1");
            sightings.look(app.window());
        }
        tour(app, [&](QWidget& window) { sightings.look(window); });
        QCOMPARE(listed(sightings.faults), "");
        QVERIFY(sightings.kinds.contains("label") && sightings.kinds.contains("button") &&
                sightings.kinds.contains("menu"));
    }

    void aFilesNameAndContentsStayTextInAMessage() {
#ifdef Q_OS_WIN
        QSKIP("Windows allows no such name.");
#endif
        const TestWindow app;
        Sightings sightings;
        Doorman doorman([&](QWidget& dialog) {
            sightings.look(dialog);
            dialog.close();
        });
        const QString path = app.folder() + '/' + trickyText;
        app.window().shell().openFile(path);
        QTRY_COMPARE(listed(sightings.kinds), "label");
        sightings.kinds.clear();
        writeFile(path, "{\"game\":\"" + trickyText.toUtf8() + "\",\"state\":\"1\"}");
        app.window().shell().openFile(path);
        QTRY_COMPARE(listed(sightings.kinds), "label");
        QCOMPARE(listed(sightings.faults), "");
    }

    void aMonstersNameStaysTextInItsTooltip() {
        const TestWindow app;
        preferSmallPuzzles(app);
        app.go("tower");
        QString puzzle = plainPuzzle("tower");
        puzzle.replace("\"sprite\": \"orc\"", "\"name\": \"" + trickyText + '"');
        QGuiApplication::clipboard()->setText(puzzle);
        app.press(ui::command::paste.key);

        auto* board = app.find<ui::tower::TowerBoard>();
        const QPoint orc = board->grid().box(tower::cellAt(6, 5)).center().toPoint();
        QHelpEvent hover(QEvent::ToolTip, orc, board->mapToGlobal(orc));
        QCoreApplication::sendEvent(board, &hover);
        QTextDocument shown;
        shown.setHtml(QToolTip::text());
        QVERIFY2(shown.toPlainText().startsWith(trickyText), qUtf8Printable(QToolTip::text()));
        QToolTip::hideText();
    }
};

WINDOW_TEST_ENTRY(player_text_test, PlayerTextTest)
#include "player_text_test.moc"
