#include "ui/shell/main_window.h"

#include "ui/actions/commands.h"
#include "ui/library/unsaved_games.h"
#include "ui/models/wording.h"
#include "ui/play/game_page.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"
#include "ui/widgets/layout.h"

#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStyleHints>
#include <QWindow>

namespace puzzlebox::ui {
namespace {

const Preference<QByteArray> placePreference{"window/geometry"};

LaunchRequest dropped(const QDropEvent& event) {
    return {.file = event.mimeData()->urls().value(0).toLocalFile(),
            .text = event.mimeData()->text()};
}

} // namespace

MainWindow::MainWindow(UiCatalog games, Services& services, std::optional<Language> language)
    : games_(games),
      services_(services),
      preferredLanguage_(services.preferences.get(preference::language)) {
    useLanguage(language.value_or(preferredLanguage_));
    // A hover sweep needs every position of the pointer, not only the latest.
    QCoreApplication::setAttribute(Qt::AA_CompressHighFrequencyEvents, false);
    makeRoomForJobs();
    followPreferences();
    connect(&services.preferences, &Preferences::changed, this, &MainWindow::followPreferences);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            &MainWindow::followPreferences);
#endif

    shell_ = new Shell(games, services);
    setCentralWidget(shell_);
    makeMenus();
    connect(shell_, &Shell::immersionChanged, menuBar(), &QWidget::setHidden);
    withLanguage(this, [this] { setWindowTitle(Message(applicationName).text()); });
    setWindowIcon(applicationIcon());
    setAcceptDrops(true);
    setMinimumSize(smallestSize);
    if (!restoreGeometry(services.preferences.get(placePreference))) {
        resize(firstSizeOn(screen()->availableSize()));
    }
    shell_->currentPage().setFocus();

    // Wayland tells of minimising only by no longer asking for pictures. So does a busy desktop,
    // but not for this long.
    unseen_.setSingleShot(true);
    unseen_.setInterval(1000);
    connect(&unseen_, &QTimer::timeout, this, [this] {
        if (const auto* page = qobject_cast<GamePage*>(&shell_->currentPage());
            page != nullptr && page->controller().isClockRunning()) {
            page->controller().setPaused(true);
        }
    });
}

void MainWindow::showEvent(QShowEvent* event) {
    windowHandle()->installEventFilter(this);
    QMainWindow::showEvent(event);
}

bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Expose && watched == windowHandle()) {
        windowHandle()->isExposed() ? unseen_.stop() : unseen_.start();
    }
    return QMainWindow::eventFilter(watched, event);
}

QSize MainWindow::firstSizeOn(QSize available) {
    // The frame is not known until the window is shown.
    constexpr QSize frame(16, 48);
    return QSize(1280, 800).boundedTo(available - frame).expandedTo(smallestSize);
}

void MainWindow::present(const LaunchRequest& request) {
    if (QApplication::activeModalWidget() != nullptr) {
        // A page must not be left from under a dialog of its own.
        QTimer::singleShot(200, this, [this, request] { present(request); });
        return;
    }
    const GameUi* entry = shell_->entryOf(toUtf8(request.game));
    if (entry != nullptr) {
        shell_->showGame(*entry);
    }
    setWindowState(windowState() & ~Qt::WindowMinimized);
    show();
    raise();
    if (!request.activationToken.isEmpty()) {
        // Qt takes it from here, and Wayland raises no window without one.
        qputenv(activationVariable, request.activationToken);
    }
    activateWindow();
    if (!request.file.isEmpty() || !request.text.isEmpty()) {
        // A dialog is centred on the window, which the system must first have placed.
        whenOnScreen([this, request, entry] { fulfil(request, entry); }, QDeadlineTimer(1000));
    }
}

void MainWindow::whenOnScreen(const std::function<void()>& run, QDeadlineTimer atLatest) {
    QTimer::singleShot(10, this, [=, this] {
        if ((windowHandle()->isExposed() || atLatest.hasExpired()) &&
            QApplication::activeModalWidget() == nullptr) {
            run();
        } else {
            whenOnScreen(run, atLatest);
        }
    });
}

void MainWindow::fulfil(const LaunchRequest& request, const GameUi* game) {
    if (!request.file.isEmpty()) {
        shell_->openFile(request.file, game);
    } else if (!request.text.isEmpty()) {
        shell_->openText(request.text, game);
    }
}

void MainWindow::followPreferences() {
    useTheme(services_.preferences.get(preference::theme));
    const Language language = services_.preferences.get(preference::language);
    if (std::exchange(preferredLanguage_, language) != language) {
        useLanguage(language);
    }
}

void MainWindow::makeMenus() {
    using namespace command;
    addMenu(PHRASE("menus", "&File"), [this](QMenu& menu) {
        addCommands(menu, {&open, &importGames, &exportGames, nullptr, &quit});
    });
    addMenu(PHRASE("menus", "&Game"), [this](QMenu& menu) {
        addCommands(menu, {&newPuzzle, &samePuzzle, &customise, nullptr, &command::pause, &undo,
                           &redo, &hint, &followHint, &giveUp, &review, nullptr, &share,
                           &copyPuzzle, &copyMoves, &paste});
    });
    addMenu(PHRASE("menus", "&Controls"), [this](QMenu& menu) {
        std::vector<const Command*> own;
        std::ranges::remove_copy_if(shell_->currentPage().commands(), std::back_inserter(own),
                                    &Command::appliesEverywhere);
        addCommands(menu, own);
        menu.addSeparator();
        addItem(menu, PHRASE("menus", "Change keys…"), [this] { shell_->perform(settings); });
    });
    addMenu(PHRASE("menus", "G&o"), [this](QMenu& menu) {
        addCommands(menu, {&home, &train, &calendar, &yourGames, nullptr});
        for (const GameUi* entry : games_) {
            addItem(menu, entry->game.info().title, [this, entry] { shell_->showGame(*entry); });
        }
        addCommands(menu, {nullptr, &history, &settings});
    });
    addMenu(PHRASE("menus", "&Help"), [this](QMenu& menu) {
        addCommands(menu, {&howToPlay});
        addItem(menu, PHRASE("menus", "About Puzzlebox"), [this] {
            showAbout();
        })->setMenuRole(QAction::AboutRole);
    });
}

void MainWindow::addMenu(const Phrase& title, const std::function<void(QMenu&)>& fill) {
    QMenu* menu = menuBar()->addMenu(QString());
    withLanguage(menu, [menu, title] { menu->setTitle(Message(title).text()); });
    const auto refill = [menu, fill] {
        menu->clear();
        fill(*menu);
    };
    connect(menu, &QMenu::aboutToShow, this, refill);
    // macOS hides a menu that is empty.
    refill();
}

void MainWindow::addCommands(QMenu& menu, const std::vector<const Command*>& commands) {
    for (const Command* each : commands) {
        if (each == nullptr) {
            menu.addSeparator();
        } else {
            (shell_->can(*each) && !shell_->currentPage().can(*each) ? *shell_
                                                                     : shell_->currentPage())
                .addItemFor(menu, *each);
        }
    }
}

void MainWindow::showAbout() {
    QMessageBox::about(
        this, tr("About Puzzlebox"),
        tr("Puzzlebox %1\n\nFree software under the GNU General Public License, version 3. Built with Qt %2.")
            .arg(QCoreApplication::applicationVersion(), qVersion()));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        // The command line may have imported meanwhile.
        services_.store.refresh();
    }
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(shell_->currentPage().mayLeave() &&
                       settleUnsavedGames(services_.store, this));
    services_.preferences.set(placePreference, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const LaunchRequest request = dropped(*event);
    event->setAccepted(!request.file.isEmpty() || !request.text.isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, or a dialog would hold up the program that the file was dragged from.
    QTimer::singleShot(0, this, [this, request = dropped(*event)] { fulfil(request, nullptr); });
}

} // namespace puzzlebox::ui
