#include "tests/ui/support/tour.h"

#include "core/coaching/coach.h"
#include "core/games/catalog.h"
#include "tests/support/teaching.h"
#include "ui/actions/commands.h"

#include <QDialog>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QSet>
#include <QTest>
#include <QThreadPool>

namespace puzzlebox::testing {
namespace {

class Tour {
public:
    Tour(TestWindow& app, std::function<void(QWidget&)> look)
        : app_(app), look_(std::move(look)), doorman_([this](QWidget& window) {
              // Qt's own file and colour dialogs are not ours to mend.
              if (!window.inherits("QFileDialog") && !window.inherits("QColorDialog")) {
                  look_(window);
              }
              window.close();
          }) {}

    void visit(const QString& stop) {
        stop_ = stop;
        comeBack();
        if (isOnGame()) {
            app_.controller().play({app_.session().legalMoves().front()});
        }
        lookIfNew();
        tryActions();
        tryButtons();
        if (isOnGame()) {
            finishAndReview();
            playFirstLevel();
        }
    }

private:
    bool isOnGame() const { return qobject_cast<ui::GamePage*>(&app_.page()) != nullptr; }

    void lookIfNew() {
        QCoreApplication::processEvents();
        // So that nothing comes or goes later, such as a tower that was made in the background.
        QThreadPool::globalInstance()->waitForDone();
        QCoreApplication::processEvents();
        doorman_.check();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCoreApplication::processEvents();
        const qsizetype known = seen_.size();
        for (const QWidget* widget : usableIn(app_.page())) {
            seen_.insert(stop_ + widget->metaObject()->className() + widget->objectName());
        }
        if (seen_.size() > known) {
            app_.waitForFocus();
            look_(app_.window());
        }
    }

    void comeBack() {
        app_.page().mayLeave();
        app_.window().findChild<QAbstractButton*>("rail/" + stop_)->click();
        app_.waitForPuzzle();
        if (isOnGame() && app_.session().isOver()) {
            app_.page().perform(ui::command::samePuzzle);
        } else if (isOnGame()) {
            app_.controller().setPaused(false);
        }
        QCoreApplication::processEvents();
    }

    void tryActions() {
        for (const ui::Command* command : app_.page().commands()) {
            app_.page().perform(*command);
            lookIfNew();
            comeBack();
        }
    }

    void tryButtons() {
        QSet<QString> tried;
        for (qsizetype index = 0;; ++index) {
            QAbstractButton* button = usableIn<QAbstractButton>(app_.page()).value(index);
            if (button == nullptr) {
                return;
            }
            // One of each name, or a calendar would take a month of clicks.
            const QString kind = button->metaObject()->className() + button->objectName();
            if (!tried.contains(kind)) {
                tried.insert(kind);
                button->click();
                lookIfNew();
                comeBack();
            }
        }
    }

    void finishAndReview() {
        if (app_.session().info().speedSolved) {
            playSolution(app_);
        } else {
            app_.controller().play({app_.session().legalMoves().front()});
            app_.controller().note(Event::Kind::GiveUp);
        }
        lookIfNew();
        app_.page().perform(ui::command::review);
        if (!QTest::qWaitFor([this] { return app_.find("moments") != nullptr; }, 120'000)) {
            qFatal("The review of %s did not end.", qPrintable(stop_));
        }
        lookIfNew();
    }

    void playFirstLevel() {
        const Game& game = *must(findGame(catalog(), toUtf8(stop_)));
        app_.services().launcher.startLevel(game, *levelsOf(game).front());
        app_.waitForPuzzle();
        lookIfNew();
        followHintsToTheEnd(app_);
        lookIfNew();
    }

    TestWindow& app_;
    std::function<void(QWidget&)> look_;
    Doorman doorman_;
    QString stop_;
    QSet<QString> seen_;
};

} // namespace

QString nameOf(const QWidget& widget) {
    QStringList path;
    for (const QWidget* each = &widget; each != nullptr; each = each->parentWidget()) {
        if (!each->objectName().isEmpty()) {
            path.prepend(each->objectName());
        }
    }
    return QString("%1 in %2 “%3”")
        .arg(widget.metaObject()->className(), path.join('>'), widget.property("text").toString());
}

QStringList railStops(const TestWindow& app) {
    QStringList stops;
    for (const QWidget* button :
         app.window().findChild<QWidget*>("rail")->findChildren<QAbstractButton*>()) {
        stops << button->objectName().section('/', 1);
    }
    return stops;
}

void preferSmallPuzzles(const TestWindow& app) {
    Preferences& preferences = app.services().preferences;
    preferences.set(Preference<QString>{"tower/settings"}, "floors=1 luck=100");
    preferences.set(Preference<QString>{"sliding/settings"}, "size=3x3");
    preferences.set(Preference<QString>{"2048/settings"}, "goal=128");
    preferences.set(ui::preference::sound, false);
}

void followHintsToTheEnd(const TestWindow& app) {
    while (!app.session().isOver() && app.session().misses() < 10) {
        app.controller().play(
            adviceIn(app.controller().game(), app.session(), *app.controller().examiner()).moves);
    }
}

void playSolution(TestWindow& app) {
    Budget budget;
    const Solution solution =
        must(app.controller().game().coach()->solve(app.session(), {budget, {}}));
    app.start(retryOf(app.session().record()));
    for (const std::string& move : solution.moves.value()) {
        if (!app.session().status(app.session().lastFrame()).won) {
            app.advanceClock(250);
            app.controller().play({move});
        }
    }
}

Doorman::Doorman(std::function<void(QWidget&)> handle) : handle_(std::move(handle)) {
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    // Queued, because a timer does not fire while it is being handled, and a menu's item may open
    // a dialog.
    QObject::connect(&timer_, &QTimer::timeout, &timer_, [this] { check(); }, Qt::QueuedConnection);
    timer_.start(20);
}

void Doorman::check() {
    QPointer<QWidget> window = QApplication::activePopupWidget() != nullptr
                                   ? QApplication::activePopupWidget()
                                   : QApplication::activeModalWidget();
    if (window && !window->property("handled").toBool()) {
        window->setProperty("handled", true);
        handle_(*window);
        if (window) {
            window->setProperty("handled", false);
        }
    }
}

void tour(TestWindow& app, const std::function<void(QWidget&)>& look) {
    preferSmallPuzzles(app);
    Tour guide(app, look);
    // The first again, once it has games to show.
    const QStringList stops = railStops(app);
    for (const QString& stop : stops + QStringList{stops.front()}) {
        guide.visit(stop);
    }
}

} // namespace puzzlebox::testing
