#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/widgets/focus.h"

#include <QAbstractButton>
#include <QFocusFrame>
#include <QSet>

#include <set>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QRect placeOf(const QWidget& widget) {
    return {widget.mapTo(widget.window(), QPoint()), widget.size()};
}

} // namespace

/// Presses Tab all the way round the window.
class TabRound {
public:
    explicit TabRound(const TestWindow& app) : app_(app) {}

    void go() {
        QWidget* before = QApplication::focusWidget();
        ui::tabStops(app_.window()).back()->setFocus();
        const QWidgetList atFirst = usableIn(app_.window());
        QSet<const QWidget*> reached;
        for (;;) {
            const QWidget* last = QApplication::focusWidget();
            app_.press(Qt::Key_Tab);
            QWidget* now = QApplication::focusWidget();
            if (reached.contains(now)) {
                break;
            }
            if (!reached.isEmpty()) {
                checkOrder(*last, *now);
            }
            reached.insert(now);
            checkSight(*now);
        }
        for (const QWidget* widget : usableIn(app_.window())) {
            if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                atFirst.contains(widget) && !reached.contains(widget)) {
                faults.insert("Tab misses " + nameOf(*widget));
            }
        }
        if (before != nullptr) {
            before->setFocus();
        }
    }

    std::set<QString> faults;
    QSet<QString> kindsSeen;

private:
    void checkOrder(const QWidget& last, const QWidget& now) {
        if (placeOf(now).bottom() < placeOf(last).top() &&
            placeOf(now).left() <= placeOf(last).left() && !last.visibleRegion().isEmpty()) {
            faults.insert("Tab goes back up from " + nameOf(last) + " to " + nameOf(now));
        }
    }

    void checkSight(QWidget& focused) {
        if (focused.visibleRegion().isEmpty()) {
            faults.insert("The focus is out of sight on " + nameOf(focused));
        }
        const QString kind =
            focused.metaObject()->className() + focused.property("role").toString();
        if (!kindsSeen.contains(kind)) {
            kindsSeen.insert(kind);
            const auto inGrey = [&focused] {
                // The frame is a widget of its own, and may stand around the one that it rings.
                const QRect around =
                    QRect(focused.mapTo(focused.window(), QPoint()), focused.size()) +
                    (QMargins() + 3);
                return focused.window()->grab(around).toImage().convertToFormat(
                    QImage::Format_Grayscale8);
            };
            const QImage with = inGrey();
            app_.press(Qt::SHIFT | Qt::Key_Backtab);
            if (inGrey() == with) {
                faults.insert("The focus does not show on " + nameOf(focused));
            }
            app_.press(Qt::Key_Tab);
            if (!focused.hasFocus()) {
                faults.insert("Shift+Tab is not the way back from " + nameOf(focused));
            }
        }
    }

    const TestWindow& app_;
};

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void tabReachesEveryControlInOrderAndShowsIt() {
        TestWindow app;
        app.window().resize(ui::MainWindow::smallestSize);
        TabRound round(app);
        tour(app, [&](QWidget& window) {
            if (&window == &app.window()) {
                round.go();
            }
        });
        for (const QString& fault : round.faults) {
            qWarning().noquote() << fault;
        }
        QVERIFY(round.faults.empty());
        QVERIFY(round.kindsSeen.size() > 15);
    }

    void enterPressesAButtonAndOnlyTabRingsTheBoard() {
        const TestWindow app;
        app.go("sliding");
        QVERIFY(app.find("board")->hasFocus() && !app.find<QFocusFrame>());
        app.press(Qt::Key_Tab);
        app.press(Qt::SHIFT | Qt::Key_Backtab);
        QCOMPARE(app.find<QFocusFrame>()->widget(), app.find("board"));
        app.find(ui::command::pause.id)->setFocus();
        app.press(Qt::Key_Return);
        QVERIFY(app.controller().isPaused());
    }
};

WINDOW_TEST_ENTRY(keyboard_test, KeyboardTest)
#include "keyboard_test.moc"
