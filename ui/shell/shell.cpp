#include "ui/shell/shell.h"

#include "ui/actions/commands.h"
#include "ui/history/history_page.h"
#include "ui/home/calendar_page.h"
#include "ui/home/home_page.h"
#include "ui/home/your_games_page.h"
#include "ui/library/banners.h"
#include "ui/play/game_page.h"
#include "ui/play/generation_card.h"
#include "ui/replay/commands.h"
#include "ui/replay/replay_page.h"
#include "ui/shell/rail.h"
#include "ui/shell/settings/settings_page.h"
#include "ui/train/train_page.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QStackedWidget>

namespace puzzlebox::ui {
namespace {

QString stopOf(const GameUi& entry) {
    return toQString(entry.game.info().id);
}

} // namespace

std::vector<CommandGroup> Shell::commandGroups(UiCatalog games) {
    std::vector<CommandGroup> groups{command::everywhere()};
    for (const GameUi* entry : games) {
        groups.push_back({entry->game.info().title, entry->commands});
    }
    groups.push_back(replay::commands());
    groups.push_back({command::train.label, {&command::nextExercise}});
    return groups;
}

Shell::Shell(UiCatalog games, Services& services)
    : Page(services.keys),
      games_(games),
      services_(services),
      rail_(new Rail),
      banners_(new Banners(services.store)),
      pages_(new QStackedWidget),
      lastGame_(games.front()) {
    offerActions();
    offerOpeningActions();
    rail_->addPageButton("home", "home", command::home.label, [this] { showHome(); });
    rail_->addPageButton("train", "train", command::train.label, [this] { showTrain(); });
    for (const GameUi* entry : games) {
        rail_->addPageButton(stopOf(*entry), entry->icon, entry->shortTitle,
                             [this, entry] { showGame(*entry); });
    }
    rail_->addGap();
    rail_->addPageButton("history", "history", command::history.label,
                         [this] { perform(command::history); });
    rail_->addPageButton("settings", "settings", command::settings.label,
                         [this] { showSettings(); });

    QVBoxLayout* column = makeColumn({banners_, pages_}, 0);
    column->setStretch(1, 1);
    qApp->installEventFilter(this);
    connect(&services.launcher, &GameLauncher::launched, this, [this](const Game& game) {
        if (showPageOf(*entryOf(game.info().id)) == nullptr &&
            services_.launcher.controller(game) != nullptr) {
            services_.launcher.controller(game)->setPaused(true);
        }
    });
    connect(&services.launcher, &GameLauncher::failed, this,
            [this](const Message& cause) { currentPage().announce(cause); });
    connect(&services.launcher, &GameLauncher::exerciseLaunched, this, &Shell::showExercise);
    connect(&services.launcher, &GameLauncher::busyChanged, this, [this] {
        services_.launcher.isPreparingExercise() ? setCursor(Qt::BusyCursor) : unsetCursor();
    });
    connect(&services.launcher, &GameLauncher::closing, this, &Shell::dropGamePage);
    body()->setContentsMargins({});
    body()->addLayout(makeRow({rail_, asWidget(column)}, 0));
    showHome();
}

void Shell::offerActions() {
    offer({&command::home, [this] { showHome(); }});
    offer({&command::train, [this] { showTrain(); }});
    offer({&command::calendar, [this] { showCalendar(); }});
    offer({&command::yourGames, [this] { showYourGames(); }});
    offer({&command::settings, [this] { showSettings(); }});
    offer({&command::history, [this] {
               if (currentPage().can(command::history)) {
                   currentPage().perform(command::history);
               } else {
                   showHistory();
               }
           }});
    const auto gameInView = [this]() -> const GameUi& {
        return &currentPage() == history_ ? *entryOf(history_->filters().game().info().id)
               : &currentPage() == train_ ? train_->selected()
                                          : *lastGame_;
    };
    offer(once({&command::newPuzzle, [this, gameInView] {
                    if (Page* page = showGame(gameInView())) {
                        page->perform(command::newPuzzle);
                    }
                }}));
    offer(once({&command::howToPlay, [this, gameInView] { showHelp(gameInView()); }}));
    for (const Command* exchange : {&command::importGames, &command::exportGames}) {
        offer({exchange, [this, exchange] {
                   if (HistoryPage* page = showHistory()) {
                       page->perform(*exchange);
                   }
               }});
    }
    offer({&command::undo, [this] { services_.store.undoDeletion(); },
           [this] { return banners_->offersUndo(); }});
    offer({&command::quit, [this] { window()->close(); }});
}

void Shell::keyPressEvent(QKeyEvent* event) {
    // With the focus on the rail, the page has not seen the key yet.
    const bool seen = currentPage().isAncestorOf(QApplication::focusWidget());
    event->setAccepted((!seen && currentPage().takeKey(*event)) || takeKey(*event));
}

bool Shell::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        currentPage().refreshActions();
        refreshActions(&currentPage());
    }
    return false;
}

Page& Shell::currentPage() const {
    return *static_cast<Page*>(pages_->currentWidget());
}

const GameUi* Shell::entryOf(std::string_view game) const {
    const auto found =
        std::ranges::find(games_, game, [](const GameUi* entry) { return entry->game.info().id; });
    return found == games_.end() ? nullptr : *found;
}

bool Shell::show(Page* page, const QString& stop) {
    auto* left = static_cast<Page*>(pages_->currentWidget());
    if (pages_->indexOf(page) < 0) {
        pages_->addWidget(page);
    }
    if (left != page && left != nullptr && !left->mayLeave()) {
        return false;
    }
    if (left != page) {
        banners_->withdrawUndo();
        services_.launcher.cancelExercise();
    }
    if (const Game* busy = services_.launcher.busyGame();
        busy != nullptr && stop != toQString(busy->info().id)) {
        services_.launcher.cancel();
    }
    pages_->setCurrentWidget(page);
    rail_->setCurrent(stop_ = stop);
    page->setFocus();
    // How to play covers a replay, and gives it back.
    for (QPointer<Page>* passing : {&help_, &replay_}) {
        if (*passing && *passing != page && page != help_) {
            std::exchange(*passing, nullptr)->deleteLater();
        }
    }
    return true;
}

void Shell::goBack(const Place& place) {
    place.page ? static_cast<void>(show(place.page, place.stop)) : showHome();
}

void Shell::showHome() {
    if (home_ == nullptr) {
        auto* page = new HomePage(games_, services_);
        connect(page, &HomePage::commandRequested, this, &Page::perform);
        connect(page, &HomePage::gameRequested, this, &Shell::showGame);
        connect(page, &HomePage::dailyRequested, this, &Shell::playDaily);
        home_ = page;
    }
    show(home_, "home");
}

void Shell::showCalendar() {
    if (calendar_ == nullptr) {
        auto* page = new CalendarPage(games_, services_);
        connect(page, &CalendarPage::dailyRequested, this, &Shell::playDaily);
        calendar_ = page;
    }
    show(calendar_, "home");
}

void Shell::showYourGames() {
    if (yourGames_ == nullptr) {
        auto* page = new YourGamesPage(games_, services_);

        connect(page, &YourGamesPage::replayRequested, this, &Shell::showReplay);
        yourGames_ = page;
    }
    show(yourGames_, "home");
}

void Shell::showSettings() {
    if (settings_ == nullptr) {
        settings_ = new SettingsPage(services_);
    }
    show(settings_, "settings");
}

HistoryPage* Shell::showHistory() {
    if (history_ == nullptr) {
        history_ = new HistoryPage(games_, services_);
        history_->filters().selectLatest();
        connect(history_, &HistoryPage::replayRequested, this, &Shell::showReplay);
        connect(history_, &HistoryPage::phaseRequested, this,
                [this](const std::vector<std::string>& ids, const std::string& phase) {
                    showPhaseOf(ids, 0, phase);
                });
        connect(history_, &HistoryPage::playRequested, this,
                [this](const Game& game) { showGame(*entryOf(game.info().id)); });
    }
    return show(history_, "history") ? history_ : nullptr;
}

void Shell::showHistoryOf(const Game& game, const Session& session, int group) {
    const Summary played = session.summary();
    const Selection own{played.settings, played.analysed, group};
    const bool any = std::ranges::any_of(services_.store.finished(game), [&](const Summary& each) {
        return own.takes(each) && each.outcome != Outcome::Abandoned;
    });
    if (history_ != nullptr || showHistory() != nullptr) {
        if (any) {
            history_->filters().select(game, own);
        } else {
            history_->filters().selectLatest(game);
        }
        showHistory();
    }
}

GamePage* Shell::makeGamePage(const GameUi& entry, GameController& controller) {
    auto* page = new GamePage(entry, services_, controller);
    connect(page, &GamePage::helpRequested, this, [this, &entry] { showHelp(entry); });
    connect(page, &GamePage::immersionChanged, rail_, &QWidget::setHidden);
    connect(page, &GamePage::immersionChanged, this, &Shell::immersionChanged);
    connect(page, &GamePage::replayRequested, this,
            [this](const std::string& id, const std::vector<std::string>& moves) {
                if (ReplayPage* replay = showReplay(id); replay != nullptr && !moves.empty()) {
                    replay->watch(0, moves);
                }
            });
    connect(page, &GamePage::firstGuessRequested, this, [this](const std::string& id) {
        if (ReplayPage* replay = showReplay(id)) {
            replay->startAtFirstMistake();
        }
    });
    connect(page, &GamePage::dailyRequested, this,
            [this](const Game& game, QDate day) { playDaily(*entryOf(game.info().id), day); });
    connect(page, &GamePage::historyRequested, this, [this, page, &entry] {
        showHistoryOf(entry.game, page->controller().session(),
                      services_.launcher.group(entry.game));
    });
    return page;
}

Page* Shell::showGame(const GameUi& entry) {
    services_.launcher.open(entry.game);
    return showPageOf(entry);
}

Page* Shell::showPageOf(const GameUi& entry) {
    lastGame_ = &entry;
    GameController* controller = services_.launcher.controller(entry.game);
    if (controller != nullptr && !gamePages_.contains(&entry)) {
        gamePages_[&entry] = makeGamePage(entry, *controller);
    } else if (controller == nullptr && !waitingPages_.contains(&entry)) {
        waitingPages_[&entry] = new WaitingPage(entry, services_);
    }
    Page* page = controller != nullptr ? gamePages_.at(&entry) : waitingPages_.at(&entry);
    return show(page, stopOf(entry)) ? page : nullptr;
}

void Shell::dropGamePage(const Game& game) {
    if (const auto entry = gamePages_.extract(entryOf(game.info().id))) {
        if (&currentPage() == entry.mapped()) {
            showHome();
        }
        delete entry.mapped();
    }
}

ReplayPage* Shell::showReplay(const std::string& id) {
    auto session = services_.store.load(id);
    if (!session) {
        showError(this, session.error());
        return nullptr;
    }
    return showSession(std::move(*session));
}

void Shell::showPhaseOf(const std::vector<std::string>& ids, std::size_t index,
                        const std::string& phase) {
    ReplayPage* page = showReplay(ids[index]);
    if (page == nullptr) {
        return;
    }
    page->startAtPhase(phase);
    if (index + 1 < ids.size()) {
        page->offerStep({PHRASE("replay", "Next: %1 of %2"), index + 2, ids.size()},
                        [this, ids, index, phase] { showPhaseOf(ids, index + 1, phase); });
    }
}

ReplayPage* Shell::showSession(std::unique_ptr<Session> session) {
    const GameUi& entry = *entryOf(session->info().id);
    lastGame_ = &entry;
    auto* page = new ReplayPage(entry, services_, std::move(session));
    connect(page, &ReplayPage::backRequested, this, [this] { goBack(beforeReplay_); });
    connect(page, &ReplayPage::historyRequested, this, [this, page, &entry] {
        const Session& played = page->replay().played();
        // History that led here has the game in view, under filters that the player chose.
        if (beforeReplay_.page == history_ && &history_->filters().game() == &entry.game) {
            showHistory();
        } else {
            showHistoryOf(entry.game, played, played.record().group);
        }
    });
    // One replay takes the place of another, which is then gone.
    if (&currentPage() != replay_) {
        beforeReplay_ = {&currentPage(), stop_};
    }
    if (!show(page, "history")) {
        delete page;
        return nullptr;
    }
    replay_ = page;
    return page;
}

void Shell::playDaily(const GameUi& entry, QDate day) {
    const DailyLog log = services_.store.dailies();
    const DailyAttempt* attempt = log.attempt(entry.game.info().id, day);
    if (attempt == nullptr || attempt->summary.outcome == Outcome::Playing) {
        services_.launcher.startDaily(entry.game, day);
    } else {
        showReplay(attempt->summary.id);
    }
}

} // namespace puzzlebox::ui
