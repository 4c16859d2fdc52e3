// PUZZLEBOX_RANDOM_STEPS and PUZZLEBOX_RANDOM_SEED make a longer run, or another.

#include "tests/ui/support/tour.h"
#include "ui/actions/commands.h"
#include "ui/games/catalog.h"

#include <QAbstractButton>
#include <QMenu>
#include <QSet>

using namespace puzzlebox;
using namespace puzzlebox::testing;

namespace {

QStringList complaints;

/// The platform's own, about windows that are gone or a missing sound card, are not ours.
void collectComplaint(QtMsgType type, const QMessageLogContext& context, const QString& text) {
    const QByteArray category(context.category);
    if (type == QtFatalMsg) {
        std::fputs(qUtf8Printable(text), stderr);
    } else if (type != QtDebugMsg && type != QtInfoMsg && !category.startsWith("qt.qpa") &&
               !category.startsWith("qt.multimedia") && !text.startsWith("PulseAudio")) {
        QMetaObject::invokeMethod(qApp, [text] { complaints << text; });
    }
}

/// Does what a player could, without knowing any page.
class Monkey {
public:
    Monkey(TestWindow& app, std::uint64_t seed)
        : app_(app), rng_(seed), doorman_([this](QWidget& window) { answer(window); }) {}

    void act() {
        const int roll = rng_.below(100);
        if (roll < 45) {
            pressKey();
        } else if (roll < 68) {
            pressButton();
        } else if (roll < 90) {
            usePointer();
        } else if (roll < 94) {
            app_.window()
                .findChild<QAbstractButton*>("rail/" + rng_.pick(railStops(app_)))
                ->click();
        } else if (roll < 95) {
            app_.window().resize(rng_.between(1024, 1400), rng_.between(560, 900));
        } else {
            app_.advanceClock(rng_.below(5000));
        }
        QCoreApplication::processEvents();
        doorman_.check();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!app_.window().isVisible()) {
            app_.restart();
        }
        app_.waitForFocus();
    }

private:
    void pressKey() {
        constexpr std::array plain{Qt::Key_Tab,    Qt::Key_Space, Qt::Key_Return, Qt::Key_Escape,
                                   Qt::Key_Up,     Qt::Key_Down,  Qt::Key_Left,   Qt::Key_Right,
                                   Qt::Key_Delete, Qt::Key_3};
        const std::vector<const ui::Command*> actions = app_.page().commands();
        const QKeySequence bound = actions.empty() || rng_.chance(45)
                                       ? QKeySequence()
                                       : app_.services().keys.key(*rng_.pick(actions));
        const QKeyCombination key = bound.isEmpty() ? QKeyCombination(rng_.pick(plain)) : bound[0];
        for (int left = rng_.chance(10) ? 5 : 1; left > 0; --left) {
            app_.press(key);
        }
    }

    /// Null if none is in sight.
    template <class Widget>
    Widget* anyInSight() {
        QList<Widget*> widgets = usableIn<Widget>(app_.page());
        widgets.removeIf([](const Widget* widget) { return widget->visibleRegion().isEmpty(); });
        return widgets.isEmpty() ? nullptr : rng_.pick(widgets);
    }

    QPointF pointIn(const QWidget& widget) {
        const QRect box = widget.visibleRegion().boundingRect();
        const int x = rng_.between(box.left(), box.right());
        return QPoint(x, rng_.between(box.top(), box.bottom()));
    }

    void pressButton() {
        if (const QWidget* button = anyInSight<QAbstractButton>()) {
            app_.click(button, pointIn(*button));
        }
    }

    void usePointer() {
        const QWidget* board = app_.find("board");
        const QWidget* widget = board != nullptr && rng_.chance(60) ? board : anyInSight<QWidget>();
        if (widget == nullptr || widget->visibleRegion().isEmpty()) {
            return;
        }
        // In the window's terms, since a press may be the end of the widget.
        const QWidget* window = &app_.window();
        const QPointF point = widget->mapTo(window, pointIn(*widget));
        const QPointF other = widget->mapTo(window, pointIn(*widget));
        switch (rng_.below(6)) {
        case 0:
            app_.drag(window, point, other);
            break;
        case 1:
            app_.scroll(window, point, rng_.between(-3, 3));
            break;
        case 2:
            app_.movePointer(window, point);
            break;
        case 3:
            QTest::mouseDClick(window->windowHandle(), Qt::LeftButton, {}, point.toPoint());
            break;
        default:
            app_.click(window, point, rng_.chance(25) ? Qt::RightButton : Qt::LeftButton);
        }
    }

    void answer(QWidget& window) {
        QList<QAction*> items = window.actions();
        items.removeIf(
            [](const QAction* item) { return !item->isEnabled() || item->isSeparator(); });
        auto* agree = window.findChild<QAbstractButton*>("confirm");
        if (auto* menu = qobject_cast<QMenu*>(&window); menu != nullptr && !items.isEmpty()) {
            menu->setActiveAction(rng_.pick(items));
            QTest::keyClick(menu, Qt::Key_Return);
        } else if (agree != nullptr && rng_.chance(60)) {
            agree->click();
        } else {
            window.close();
        }
    }

    TestWindow& app_;
    Rng rng_;
    Doorman doorman_;
};

/// Empty while the library holds the game that is shown, event for event.
QString mismatchWithLibrary(const TestWindow& app) {
    if (qobject_cast<ui::GamePage*>(&app.page()) == nullptr || !app.session().hasMoves()) {
        return {};
    }
    const Record& shown = app.session().record();
    const auto stored = app.services().store.load(shown.id);
    if (!stored) {
        return errorOf(stored);
    }
    // Resuming adds a pause, which is stored with the next event.
    const auto withoutPauses = [](std::vector<Event> events) {
        std::erase_if(events, [](const Event& event) { return event.kind == Event::Kind::Pause; });
        return events;
    };
    const Record& kept = (*stored)->record();
    return kept.puzzle == shown.puzzle && withoutPauses(kept.events) == withoutPauses(shown.events)
               ? QString()
               : "The library holds another game of " + toQString(shown.game);
}

} // namespace

class RandomInputTest : public QObject {
    Q_OBJECT

private slots:
    void randomInputBreaksNothing() {
        const int steps = qEnvironmentVariable("PUZZLEBOX_RANDOM_STEPS", "600").toInt();
        TestWindow app;
        preferSmallPuzzles(app);
        Monkey monkey(app, qEnvironmentVariable("PUZZLEBOX_RANDOM_SEED", "1").toULongLong());
        QSet<const void*> pages;
        const QtMessageHandler usual = qInstallMessageHandler(collectComplaint);
        int step = 0;
        for (; step < steps && complaints.isEmpty(); ++step) {
            // Each page gets its turn, whatever the dice say.
            if (const QStringList stops = railStops(app); step % 60 == 0) {
                app.window()
                    .findChild<QAbstractButton*>("rail/" + stops[step / 60 % stops.size()])
                    ->click();
            }
            monkey.act();
            pages.insert(&app.page());
            complaints << mismatchWithLibrary(app) << app.services().store.saveError().text();
            complaints.removeAll(QString());
        }
        qInstallMessageHandler(usual);
        QVERIFY2(complaints.isEmpty(),
                 qUtf8Printable(QString("Step %1: ").arg(step) + complaints.join('\n')));
        QVERIFY(pages.size() >= railStops(app).size());

        app.restart();
        GameStore& store = app.services().store;
        int games = 0;
        for (const Game* game : store.catalog()) {
            for (const std::vector<Summary>& list :
                 {store.finished(*game), store.unfinished(*game)}) {
                for (const Summary& summary : list) {
                    QCOMPARE(errorOf(store.load(summary.id)), "");
                    ++games;
                }
            }
        }
        QVERIFY(games > 0);
    }

    void burstsOfUndoAndRedoLoseNothing() {
        TestWindow app;
        preferSmallPuzzles(app);
        Rng rng(15);
        for (const ui::GameUi* entry : ui::uiCatalog()) {
            if (entry->game.info().undo == UndoPolicy::None) {
                continue;
            }
            const QString game = toQString(entry->game.info().id);
            app.go(game);
            app.startNew(Seed(1));
            // The moves made, of which the first `standing` are not undone.
            std::vector<std::string> line;
            std::size_t standing = 0;
            for (int burst = 0; burst < 60 && !app.session().isOver(); ++burst) {
                const int kind = rng.below(3);
                for (int left = rng.between(1, 12); left > 0 && !app.session().isOver(); --left) {
                    if (kind == 0 && !app.session().legalMoves().empty()) {
                        line.resize(standing++);
                        line.push_back(rng.pick(app.session().legalMoves()));
                        app.controller().play({line.back()});
                    } else if (kind == 1) {
                        app.press(ui::command::undo.key);
                        standing -= standing > 0 ? 1 : 0;
                    } else {
                        app.press(ui::command::redo.key);
                        standing += standing < line.size() ? 1 : 0;
                    }
                }
                QVERIFY(std::ranges::equal(app.session().movesTo(app.session().lastFrame()),
                                           std::span(line).first(standing)));
            }
            const std::string id = app.session().record().id;
            app.restart();
            app.go(game);
            const auto stored = must(app.services().store.load(id));
            QVERIFY(std::ranges::equal(stored->movesTo(stored->lastFrame()),
                                       std::span(line).first(standing)));
        }
    }
};

WINDOW_TEST_ENTRY(random_input_test, RandomInputTest)
#include "random_input_test.moc"
