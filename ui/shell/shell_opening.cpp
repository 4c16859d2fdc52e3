// How codes, puzzles and exports get into the window.
#include "core/services/rival.h"
#include "ui/actions/commands.h"
#include "ui/history/history_page.h"
#include "ui/sharing/friend_dialog.h"
#include "ui/sharing/open_dialog.h"
#include "ui/shell/shell.h"
#include "ui/widgets/dialogs.h"

#include <QClipboard>

namespace puzzlebox::ui {

void Shell::offerOpeningActions() {
    offer({&command::paste, [this] {
               currentPage().dismissRemark();
               if (const Result<Input> input =
                       classifier().text(QGuiApplication::clipboard()->text())) {
                   open(*input);
               } else {
                   currentPage().announce(input.error());
               }
           }});
    offer(once({&command::open, [this] {
                    auto* dialog = new OpenDialog(classifier(), this);
                    connect(dialog, &OpenDialog::inputChosen, this, &Shell::open);
                    connect(dialog, &OpenDialog::fileChosen, this,
                            [this](const QString& path) { openFile(path); });
                    dialog->open();
                }}));
}

InputClassifier Shell::classifier(const GameUi* game) const {
    const GameUi* likely = game != nullptr ? game : entryOf(toUtf8(stop_));
    return {services_.store.catalog(), likely != nullptr ? &likely->game : nullptr};
}

void Shell::openFile(const QString& path, const GameUi* game) {
    openOrExplain(classifier(game).file(path));
}

void Shell::openText(const QString& text, const GameUi* game) {
    openOrExplain(classifier(game).text(text));
}

void Shell::openOrExplain(const Result<Input>& input) {
    input ? open(*input) : showError(this, input.error());
}

void Shell::open(const Input& input) {
    if (const auto* record = std::get_if<Record>(&input);
        record != nullptr && record->origin == Origin::Received) {
        openFriendsGame(*entryOf(record->game), *record);
    } else if (record != nullptr) {
        services_.launcher.start(*record);
    } else if (const auto* pasted = std::get_if<MovesInput>(&input)) {
        services_.launcher.startWithMoves(*pasted->game, pasted->moves);
    } else if (HistoryPage* page = showHistory()) {
        page->importGames(std::get<ImportSource>(input));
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
    if (rivalsOf(store, *theirs)) {
        watch();
        return;
    }
    auto* dialog = new FriendDialog(entry, *theirs, this);
    connect(dialog, &FriendDialog::watchChosen, this, watch);
    connect(dialog, &FriendDialog::tryChosen, this, [this, record, keep] {
        keep();
        services_.launcher.start(retryOf(record));
    });
    dialog->open();
}

} // namespace puzzlebox::ui
