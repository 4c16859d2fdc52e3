#pragma once

#include "ui/models/services.h"
#include "ui/shell/shell.h"
#include "ui/shell/single_instance.h"

#include <QDeadlineTimer>
#include <QMainWindow>

namespace puzzlebox::ui {

/// The menus around the shell, and what the whole application follows: language, theme and place.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `language`, if given, holds in place of the preference until the player changes that.
    MainWindow(UiCatalog games, Services& services, std::optional<Language> language = {});

    /// It fits a 1080p screen at 175%.
    static constexpr QSize smallestSize{1024, 560};
    static QSize firstSizeOn(QSize available);

    Shell& shell() const { return *shell_; }
    /// Shows and raises the window, with what a launch asked for.
    void present(const LaunchRequest& request);

protected:
    /// Watches whether the window can be seen.
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void whenOnScreen(const std::function<void()>& run, QDeadlineTimer atLatest);
    void fulfil(const LaunchRequest& request, const GameUi* game);
    void followPreferences();
    void makeMenus();
    void addMenu(const Phrase& title, const std::function<void(QMenu&)>& fill);
    /// Null stands for a separator.
    void addCommands(QMenu& menu, const std::vector<const Command*>& commands);
    void showAbout();

    UiCatalog games_;
    Services& services_;
    Language preferredLanguage_;
    Shell* shell_ = nullptr;
    QTimer unseen_;
};

} // namespace puzzlebox::ui
