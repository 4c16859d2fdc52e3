#include "tests/ui/support/test_window.h"

#include "core/games/catalog.h"
#include "ui/games/catalog.h"
#include "ui/play/help/help_offer.h"
#include "ui/train/exercise_page.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QListView>
#include <QMenu>
#include <QMessageBox>
#include <QScrollArea>
#include <QTest>
#include <QThreadPool>

namespace puzzlebox::testing {
namespace {

QPoint onWindow(const QWidget* widget, QPointF point) {
    return widget->mapTo(widget->window(), point.toPoint());
}

void scrollTo(QWidget* widget) {
    for (QWidget* above = widget; above != nullptr; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            area->ensureWidgetVisible(widget);
        }
    }
}

} // namespace

TestWindow::TestWindow(Time time) : time_(time) {
    open();
    for (const ui::GameUi* entry : ui::uiCatalog()) {
        services_->preferences.set(ui::HelpOffer::wasMade(entry->game), true);
    }
}

TestWindow::~TestWindow() {
    window_.reset();
    QThreadPool::globalInstance()->waitForDone();
}

void TestWindow::open() {
    services_ = std::make_unique<ui::Services>(
        DataFolder(folder()), catalog(), ui::Shell::commandGroups(ui::uiCatalog()),
        [this] { return time_ == Time::Real ? steadyNow() : now_; });
    services_->launcher.nextSeed = [this] { return Seed(++lastSeed_); };
    window_ = std::make_unique<ui::MainWindow>(ui::uiCatalog(), *services_);
    window_->present({});
    waitForFocus();
}

void TestWindow::waitForFocus() const {
    const auto front = [this] {
        QWidget* dialog = QApplication::activeModalWidget();
        return dialog != nullptr ? dialog : window_.get();
    };
    // The window manager may drop a request that comes while another window is closing.
    for (int attempt = 0; attempt < 60; ++attempt) {
        if (QTest::qWaitFor([&] { return QApplication::activeWindow() == front(); }, 500)) {
            return;
        }
        front()->activateWindow();
    }
    qFatal("The window did not get the focus. Run the tests through scripts/test.");
}

void TestWindow::restart(const std::function<void()>& meanwhile) {
    window_->close();
    window_.reset();
    services_.reset();
    // As on quitting: a search for drills may still have the library open.
    QThreadPool::globalInstance()->waitForDone();
    if (meanwhile) {
        meanwhile();
    }
    open();
}

GameController& TestWindow::controller() const {
    const auto* exercise = qobject_cast<ui::ExercisePage*>(&page());
    return exercise != nullptr ? exercise->controller()
                               : dynamic_cast<ui::GamePage&>(page()).controller();
}

void TestWindow::go(const QString& stop) const {
    click("rail/" + stop);
    waitForPuzzle();
}

void TestWindow::waitForPuzzle() const {
    if (!QTest::qWaitFor(
            [this] {
                return services_->launcher.busyGame() == nullptr &&
                       !services_->launcher.isPreparingExercise();
            },
            300'000)) {
        qFatal("No puzzle came. Shown: %s", qUtf8Printable(text()));
    }
    QCoreApplication::processEvents();
}

void TestWindow::startGame(const QString& game, std::string_view settings,
                           std::uint64_t seed) const {
    const Game& chosen = *must(findGame(catalog(), toUtf8(game)));
    services_->launcher.startNew(chosen, must(Settings::parse(chosen.info().settings, settings)),
                                 Seed(seed), must<void>);
    waitForPuzzle();
}

void TestWindow::start(const Record& record) const {
    services_->launcher.start(record, must<void>);
    waitForPuzzle();
}

void TestWindow::startNew(const Seed& seed) const {
    const Game& game = controller().game();
    services_->launcher.startNew(game, services_->launcher.settings(game), seed, must<void>);
    waitForPuzzle();
}

void TestWindow::paste(const QString& text) const {
    QGuiApplication::clipboard()->setText(text);
    press(Qt::CTRL | Qt::Key_V);
}

void TestWindow::clickRow(const QString& list, int row) const {
    auto* view = find<QListView>(list);
    scrollTo(view);
    view->doItemsLayout();
    view->scrollTo(view->model()->index(row, 0));
    QCoreApplication::processEvents();
    click(view->viewport(),
          view->visualRect(view->model()->index(row, 0)).topLeft() + QPoint(40, 12));
    QCoreApplication::processEvents();
}

void TestWindow::press(QKeyCombination key) const {
    QTest::keyClick(window_->windowHandle(), key.key(), key.keyboardModifiers());
}

void TestWindow::click(const QWidget* widget, QPointF point, Qt::MouseButton button,
                       Qt::KeyboardModifiers held) const {
    QTest::mouseClick(widget->window()->windowHandle(), button, held, onWindow(widget, point));
}

void TestWindow::click(const QString& name) const {
    QWidget* widget = nullptr;
    if (!QTest::qWaitFor([&] { return (widget = find(name)) != nullptr; }, 30'000)) {
        qFatal("Nothing named %s is shown. Shown: %s", qPrintable(name), qUtf8Printable(text()));
    }
    if (widget->window()->isModal()) {
        // A click is lost on a dialog that the window manager is still placing.
        waitForFocus();
    }
    QCoreApplication::processEvents();
    scrollTo(widget);
    click(widget, {std::min(widget->width() / 2.0, 12.0), widget->height() / 2.0});
    QCoreApplication::processEvents();
}

void TestWindow::movePointer(const QWidget* widget, QPointF point,
                             Qt::KeyboardModifiers held) const {
    QTest::mouseEvent(QTest::MouseMove, window_->windowHandle(), Qt::NoButton, held,
                      onWindow(widget, point));
}

void TestWindow::drag(const QWidget* widget, QPointF from, QPointF to) const {
    QTest::mousePress(window_->windowHandle(), Qt::LeftButton, {}, onWindow(widget, from));
    movePointer(widget, to);
    QTest::mouseRelease(window_->windowHandle(), Qt::LeftButton, {}, onWindow(widget, to));
}

void TestWindow::scroll(const QWidget* widget, QPointF point, int notches) const {
    QWheelEvent event(onWindow(widget, point), widget->mapToGlobal(point), {}, {0, 120 * notches},
                      Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(window_->windowHandle(), &event);
}

void TestWindow::choose(const QString& button, const QString& item) const {
    if (auto* box = find<QComboBox>(button)) {
        const int index = box->findText(item, Qt::MatchStartsWith);
        if (index < 0) {
            qFatal("%s has no option %s.", qPrintable(button), qUtf8Printable(item));
        }
        box->setCurrentIndex(index);
        emit box->activated(index);
        QCoreApplication::processEvents();
        return;
    }
    QMenu* menu = find<QPushButton>(button)->menu();
    // A button opens its menu in a loop of its own, from which a test could not go on.
    emit menu->aboutToShow();
    for (QAction* action : menu->actions()) {
        if (action->text().startsWith(item) && action->isEnabled()) {
            action->trigger();
            QCoreApplication::processEvents();
            return;
        }
    }
    qFatal("The menu of %s has no item %s.", qPrintable(button), qUtf8Printable(item));
}

void TestWindow::answerNext(bool agree) {
    answering_.disconnect();
    QObject::connect(&answering_, &QTimer::timeout, &answering_, [this, agree] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (box != nullptr && !box->isActiveWindow()) {
            box->activateWindow();
        } else if (box != nullptr) {
            answering_.stop();
            lastQuestion_ = box->text();
            if (agree) {
                QTest::mouseClick(box->findChild<QPushButton*>("confirm"), Qt::LeftButton);
            } else {
                QTest::keyClick(box, Qt::Key_Escape);
            }
        }
    });
    answering_.start(50);
}

QString TestWindow::text(const QString& name) const {
    QWidget* root = name.isEmpty() ? window_.get() : find(name);
    if (root == nullptr) {
        return {};
    }
    QStringList words;
    for (const QWidget* widget : QWidgetList{root} + root->findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        words << widget->property("text").toString() << widget->property("currentText").toString();
        const auto* list = qobject_cast<const QListView*>(widget);
        for (int row = 0; list != nullptr && row < list->model()->rowCount(); ++row) {
            words << list->model()->index(row, 0).data(Qt::AccessibleTextRole).toString();
        }
    }
    words.removeAll(QString());
    return words.join('|').replace(QChar::Nbsp, u' ');
}

} // namespace puzzlebox::testing
