#include "ui/shell/shell.h"

#include "ui/history/history_page.h"
#include "ui/kit/commands.h"
#include "ui/play/game_page.h"
#include "ui/replay/commands.h"
#include "ui/replay/replay_page.h"
#include "ui/shell/home_page.h"
#include "ui/shell/puzzle_file.h"
#include "ui/shell/rail.h"
#include "ui/shell/settings_page.h"

#include <QApplication>
#include <QFileDialog>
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
    return groups;
}

Shell::Shell(UiCatalog games, Services& services)
    : Page(services.keys),
      games_(games),
      services_(services),
      rail_(new Rail),
      pages_(new QStackedWidget),
      lastGame_(games.front()) {
    offerActions();
    rail_->addStop("home", "home", command::home.label, [this] { showHome(); });
    for (const GameUi* entry : games) {
        rail_->addStop(stopOf(*entry), entry->icon, entry->shortTitle,
                       [this, entry] { showGame(*entry); });
    }
    rail_->addGap();
    rail_->addStop("history", "history", command::history.label,
                   [this] { perform(command::history); });
    rail_->addStop("settings", "settings", command::settings.label, [this] { showSettings(); });

    auto* trouble = named(Label::paragraph(), "trouble");
    auto* banner = named(new QFrame, "banner");
    banner->setLayout(makeRow({makeIconView("warning", Tone::Bad, 20), trouble}));
    banner->layout()->setContentsMargins(gap::large, gap::small, gap::large, gap::small);
    QVBoxLayout* column = makeColumn({banner, pages_}, 0);
    column->setStretch(1, 1);
    body()->setContentsMargins({});
    body()->addLayout(makeRow({rail_, asWidget(column)}, 0));

    const auto showTrouble = [this, banner, trouble] {
        trouble->setMessage(services_.store.trouble());
        banner->setVisible(!services_.store.trouble().isEmpty());
    };
    connect(&services.store, &Store::troubleChanged, this, showTrouble);
    showTrouble();
    showHome();
}

void Shell::offerActions() {
    offer({&command::home, [this] { showHome(); }});
    offer({&command::settings, [this] { showSettings(); }});
    offer({&command::history, [this] {
               if (currentPage().can(command::history)) {
                   currentPage().perform(command::history);
               } else {
                   showHistory();
               }
           }});
    for (const Command* ofGame : {&command::newPuzzle, &command::howToPlay}) {
        offer(once({ofGame, [this, ofGame] {
                        const bool inHistory = &currentPage() == history_;
                        if (GamePage* page =
                                showGame(inHistory ? *entryOf(history_->filters().game().info().id)
                                                   : *lastGame_)) {
                            page->perform(*ofGame);
                        }
                    }}));
    }
    for (const Command* exchange : {&command::importGames, &command::exportGames}) {
        offer({exchange, [this, exchange] {
                   if (HistoryPage* page = showHistory()) {
                       page->perform(*exchange);
                   }
               }});
    }
    offer({&command::open, [this] {
               if (const QString path =
                       QFileDialog::getOpenFileName(this, tr("Open a puzzle or an export"));
                   !path.isEmpty()) {
                   openFile(path, entryOf(toUtf8(stop_)));
               }
           }});
    offer({&command::quit, [this] { window()->close(); }});
}

void Shell::keyPressEvent(QKeyEvent* event) {
    // With the focus on the rail, the page has not seen the key yet.
    const bool seen = currentPage().isAncestorOf(QApplication::focusWidget());
    event->setAccepted((!seen && currentPage().takeKey(*event)) || takeKey(*event));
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
    pages_->setCurrentWidget(page);
    rail_->setCurrent(stop_ = stop);
    page->setFocus();
    if (left != page && qobject_cast<ReplayPage*>(left) != nullptr) {
        left->deleteLater();
    }
    return true;
}

void Shell::showHome() {
    if (home_ == nullptr) {
        auto* page = new HomePage(games_, services_);
        connect(page, &HomePage::replayRequested, this, &Shell::showReplay);
        connect(page, &HomePage::openRequested, this, [this] { perform(command::open); });
        connect(page, &HomePage::gameRequested, this,
                [this](const GameUi& entry, const std::string& id) {
                    play(entry, [&id](GameController& controller) {
                        return id.empty() ? Result<>() : controller.resume(id);
                    });
                });
        home_ = page;
    }
    show(home_, "home");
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
        connect(history_, &HistoryPage::playRequested, this,
                [this](const Game& game) { showGame(*entryOf(game.info().id)); });
    }
    return show(history_, "history") ? history_ : nullptr;
}

GamePage* Shell::makeGamePage(const GameUi& entry) {
    auto* page = new GamePage(entry, services_);
    connect(page, &GamePage::immersionChanged, rail_, &QWidget::setHidden);
    connect(page, &GamePage::immersionChanged, this, &Shell::immersionChanged);
    connect(page, &GamePage::replayRequested, this,
            [this](const std::string& id, const std::vector<std::string>& moves) {
                if (ReplayPage* replay = showReplay(id); replay != nullptr && !moves.empty()) {
                    replay->watch(0, moves);
                }
            });
    connect(page, &GamePage::historyRequested, this, [this, page, &entry] {
        const Summary played = page->controller().session().summary();
        const Selection own{played.settings, played.analysed, page->controller().group()};
        const bool any =
            std::ranges::any_of(services_.store.finished(entry.game), [&](const Summary& game) {
                return own.takes(game) && game.outcome != Outcome::Abandoned;
            });
        if (history_ != nullptr || showHistory() != nullptr) {
            if (any) {
                history_->filters().select(entry.game, own);
            } else {
                history_->filters().selectLatest(entry.game);
            }
            showHistory();
        }
    });
    return page;
}

GamePage* Shell::showGame(const GameUi& entry) {
    lastGame_ = &entry;
    GamePage*& page = gamePages_[&entry];
    if (page == nullptr) {
        page = makeGamePage(entry);
    }
    return show(page, stopOf(entry)) ? page : nullptr;
}

void Shell::play(const GameUi& entry, const std::function<Result<>(GameController&)>& start) {
    if (GamePage* page = showGame(entry)) {
        if (const Result<> started = start(page->controller()); !started) {
            showError(this, started.error());
        }
    }
}

ReplayPage* Shell::showReplay(const std::string& id) {
    auto session = services_.store.load(id);
    if (!session) {
        showError(this, session.error());
        return nullptr;
    }
    const GameUi& entry = *entryOf((*session)->info().id);
    lastGame_ = &entry;
    auto* page = new ReplayPage(entry, services_, std::move(*session));
    connect(page, &ReplayPage::backRequested, this,
            [this, from = &currentPage(), stop = stop_] { show(from, stop); });
    connect(page, &ReplayPage::playRequested, this, [this, &entry](const Record& record) {
        play(entry, [&record](GameController& controller) { return controller.start(record); });
    });
    if (!show(page, "history")) {
        delete page;
        return nullptr;
    }
    return page;
}

void Shell::openFile(const QString& path, const GameUi* game) {
    const Result<std::optional<Record>> puzzle =
        readPuzzleFile(path, services_.store.catalog(), game != nullptr ? &game->game : nullptr);
    if (!puzzle) {
        showError(this, puzzle.error());
    } else if (puzzle->has_value()) {
        play(*entryOf((*puzzle)->game),
             [&](GameController& controller) { return controller.start(**puzzle); });
    } else if (HistoryPage* page = showHistory()) {
        page->importFile(path);
    }
}

} // namespace puzzlebox::ui
