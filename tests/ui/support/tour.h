#pragma once

#include "tests/ui/support/test_window.h"

/// Finds the window's pages, drawers, menus and dialogs by trying all that it offers, so that a
/// test of all of them also covers those that are added later.
namespace puzzlebox::testing {

/// The widgets of a kind that can be seen and used.
template <class Widget = QWidget>
QList<Widget*> usableIn(const QWidget& root) {
    QList<Widget*> widgets = root.findChildren<Widget*>();
    widgets.removeIf([&root](const Widget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != root.window();
    });
    return widgets;
}

/// For a failure's message.
QString nameOf(const QWidget& widget);
/// The names for TestWindow::go.
QStringList railStops(const TestWindow& app);
/// So that no page waits for a large tower, or for the sliding solver's tables.
void preferSmallPuzzles(const TestWindow& app);
/// Plays the game that is shown to its end, by its coach's solution.
void playSolution(TestWindow& app);

/// The same for an exercise, without being marked for the hints.
void followHintsToTheEnd(const TestWindow& app);

/// Hands each menu and dialog that comes up to `handle`, which must close it.
class Doorman {
public:
    explicit Doorman(std::function<void(QWidget&)> handle);
    /// Also for one that does not stop the window.
    void check();

private:
    std::function<void(QWidget&)> handle_;
    QTimer timer_;
};

/// Calls `look` with the window whenever it shows something new, and with each menu and dialog.
void tour(TestWindow& app, const std::function<void(QWidget&)>& look);

} // namespace puzzlebox::testing
