#pragma once

#include "tests/support/testing.h"
#include "ui/play/game_page.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QTemporaryDir>

namespace puzzlebox::testing {

/// The real window on a data folder of its own, driven as a player drives it: every key and click
/// goes to the window, and from there to whichever widget has the focus or lies under the pointer.
class TestWindow {
public:
    enum class Time { Stopped, Real };

    explicit TestWindow(Time time = Time::Stopped);
    ~TestWindow();
    TestWindow(const TestWindow&) = delete;
    TestWindow& operator=(const TestWindow&) = delete;

    /// Closes the window, runs `meanwhile`, and opens another on the same folder.
    void restart(const std::function<void()>& meanwhile = {});

    /// Its name is not ASCII.
    QString folder() const { return directory_.filePath("张三 é"); }
    ui::Services& services() const { return *services_; }
    ui::MainWindow& window() const { return *window_; }
    ui::Page& page() const { return window_->shell().currentPage(); }
    /// Of the game or the exercise that is shown.
    GameController& controller() const;
    const Session& session() const { return controller().session(); }

    /// Clicks a stop of the rail: a game's id, "home", "history" or "settings".
    void go(const QString& stop) const;
    /// A game that generates slowly shows its page before its first puzzle.
    void waitForPuzzle() const;
    /// Goes to a game and starts a seeded puzzle, with assignments such as "size=3x3".
    void startGame(const QString& game, std::string_view settings, std::uint64_t seed) const;

    /// On the game that is shown.
    void start(const Record& record) const;
    void startNew(const Seed& seed) const;
    void paste(const QString& text) const;
    /// For a window whose time is stopped.
    void advanceClock(Millis time) { now_ += time; }

    void press(QKeyCombination key) const;
    void click(const QWidget* widget, QPointF point, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers held = {}) const;
    void click(const QString& name) const;
    void movePointer(const QWidget* widget, QPointF point, Qt::KeyboardModifiers held = {}) const;
    void drag(const QWidget* widget, QPointF from, QPointF to) const;
    void scroll(const QWidget* widget, QPointF point, int notches) const;
    void clickRow(const QString& list, int row = 0) const;
    /// Picks the option or the menu item whose text starts so.
    void choose(const QString& button, const QString& item) const;
    /// After a dialog, keys arrive only once the window has the focus again.
    void waitForFocus() const;
    /// Answers the next question that stops the window: by its destructive button, or by Esc.
    void answerNext(bool agree);
    /// The text of the last question that was answered.
    const QString& lastQuestion() const { return lastQuestion_; }

    /// Among the widgets that can be seen; null if there is none.
    template <class Widget = QWidget>
    Widget* find(const QString& name = {}) const {
        QCoreApplication::processEvents();
        for (Widget* widget : window_->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    /// All the words that a named widget shows, or the whole window, with "|" between labels.
    QString text(const QString& name = {}) const;

private:
    void open();

    QTemporaryDir directory_;
    Time time_;
    Millis now_ = 0;
    /// Far from the seeds that tests name.
    std::uint64_t lastSeed_ = 1'000'000;
    QString lastQuestion_;
    QTimer answering_;
    std::unique_ptr<ui::Services> services_;
    std::unique_ptr<ui::MainWindow> window_;
};

} // namespace puzzlebox::testing

#define WINDOW_TEST_ENTRY(file, Class) TEST_ENTRY_WITH(QApplication, file, Class)
/// Waits for words to appear, as those of background work do.
#define VERIFY_SHOWS(app, name, words)                                                             \
    QTRY_VERIFY2_WITH_TIMEOUT((app).text(name).contains(QString::fromUtf8(words)),                 \
                              qUtf8Printable("Shown: " + (app).text(name)), 120'000)
