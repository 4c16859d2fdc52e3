// How codes, puzzles and exports get into the window.

#include "core/services/input_classifier.h"
#include "core/services/rival.h"
#include "ui/actions/commands.h"
#include "ui/history/history_page.h"
#include "ui/play/game_page.h"
#include "ui/replay/commands.h"
#include "ui/replay/replay_page.h"
#include "ui/sharing/clipboard.h"
#include "ui/sharing/friend_dialog.h"
#include "ui/sharing/open_dialog.h"
#include "ui/shell/shell.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>
#include <QGuiApplication>

namespace puzzlebox::ui {

void Shell::offerOpeningActions() {
    offer({&command::paste, [this] {
               currentPage().dismissRemark();
               if (const Result<> pasted = paste(QGuiApplication::clipboard()->text()); !pasted) {
                   currentPage().announce(pasted.error());
               }
           }});
    offer(once({&command::open, [this] {
                    auto* dialog = new OpenDialog(services_.store.catalog(), currentGame(), this);
                    connect(dialog, &OpenDialog::recordChosen, this, &Shell::open);
                    connect(dialog, &OpenDialog::fileChosen, this, [this](const QString& path) {
                        openFile(path, entryOf(toUtf8(stop_)));
                    });
                    dialog->open();
                }}));
}

const Game* Shell::currentGame() const {
    const GameUi* entry = entryOf(toUtf8(stop_));
    return entry != nullptr ? &entry->game : nullptr;
}

void Shell::open(const Record& record) {
    const GameUi& entry = *entryOf(record.game);
    if (record.origin == Origin::Received) {
        openFriendsGame(entry, record);
    } else if (record.origin == Origin::Shared) {
        tryShared(entry, record, [] {});
    } else {
        play(entry, [&](GameController& controller) { return controller.start(record); });
    }
}

void Shell::openFriendsGame(const GameUi& entry, const Record& record) {
    GameStore& store = services_.store;
    const std::shared_ptr theirs = entry.game.load(record).value();
    // Kept, so that the player's own try can be set beside it on any later day.
    const auto keep = [&store, theirs] {
        if (!store.load(theirs->record().id)) {
            store.save(*theirs);
        }
    };
    const auto watch = [this, keep, theirs] {
        keep();
        showSession(theirs->clone());
    };
    if (rivalsOf(store, entry.game, *theirs)) {
        watch();
        return;
    }
    auto* dialog = new FriendDialog(entry, *theirs, this);
    connect(dialog, &FriendDialog::watchChosen, this, watch);
    // Kept only afterwards, or a daily puzzle would count as seen before.
    connect(dialog, &FriendDialog::tryChosen, this,
            [this, &entry, record, keep] { tryShared(entry, retryOf(record), keep); });
    dialog->open();
}

void Shell::tryShared(const GameUi& entry, const Record& record,
                      const std::function<void()>& started) {
    if (const auto own = unfinishedDailyOf(services_.store, entry.game, record)) {
        resume(entry, own->record().id);
        started();
    } else if (GamePage* page = showGame(entry)) {
        page->startShared(record, [this, started](const Result<>& result) {
            if (result) {
                started();
            } else {
                showError(this, result.error());
            }
        });
    }
}

void Shell::spoilDaily(const GameUi& entry, const Record& watched) {
    const auto own = unfinishedDailyOf(services_.store, entry.game, watched);
    if (!own || own->summary().assisted) {
        return;
    }
    const auto page = gamePages_.find(&entry);
    if (page != gamePages_.end() &&
        page->second->controller().session().record().id == own->record().id) {
        page->second->controller().note(Event::Kind::Hint);
    } else {
        own->append({Event::Kind::Hint, own->record().elapsed}).value();
        services_.store.save(*own);
    }
}

void Shell::openFile(const QString& path, const GameUi* game) {
    const Result<std::optional<Record>> record =
        recordInFile(path, services_.store.catalog(), game != nullptr ? &game->game : nullptr);
    if (!record) {
        showError(this, record.error());
    } else if (record->has_value()) {
        open(**record);
    } else if (HistoryPage* page = showHistory()) {
        page->importFile(path);
    }
}

void Shell::openText(const QString& text) {
    if (const Result<Record> record =
            recordInText(text.toUtf8(), services_.store.catalog(), currentGame())) {
        open(*record);
    } else {
        showError(this, record.error());
    }
}

Result<> Shell::paste(const QString& text) {
    const Catalog catalog = services_.store.catalog();
    TRY_LET(code, codeIn(text.toUtf8(), catalog));
    if (code) {
        open(*code);
    } else if (const auto* page = qobject_cast<GamePage*>(&currentPage())) {
        return pasteInto(page->controller(), text);
    } else {
        TRY_LET(puzzle, puzzleIn(text.toUtf8(), catalog, nullptr));
        open(puzzle);
    }
    return {};
}

} // namespace puzzlebox::ui
