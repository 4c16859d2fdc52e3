// How codes, puzzles and exports get into the window.
#include "core/services/rival.h"
#include "ui/actions/commands.h"
#include "ui/history/history_page.h"
#include "ui/replay/replay_page.h"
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
        openMoves(*pasted);
    } else if (const auto* link = std::get_if<LinkInput>(&input)) {
        openLink(*link);
    } else if (HistoryPage* page = showHistory()) {
        page->importGames(std::get<ImportSource>(input));
    }
}

void Shell::openFriendsGame(const GameUi& entry, const Record& record) {
    GameStore& store = services_.store;
    const std::shared_ptr theirs = entry.game.load(record).value();
    // Kept, so that the player's own try can be set beside it on any later day.
    const auto keep = [&store, theirs] { store.saveIfNew(*theirs); };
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

void Shell::openMoves(const MovesInput& input) {
    GameLauncher& launcher = services_.launcher;
    const std::optional<Outcome> outcome = launcher.outcomeOfMoves(*input.game, input.moves);
    std::optional<int> asSolution = input.solved && !outcome ? 1 : 0;
    if (input.solved && *input.solved && outcome == Outcome::Playing &&
        (*input.solved)->settings ==
            launcher.controller(*input.game)->session().record().settings) {
        asSolution = askWhich(
            this, PHRASE("open", "These moves fit this puzzle, and they also solve another."),
            {PHRASE("open", "Play them here"), PHRASE("open", "Open the other puzzle")});
    }
    if (asSolution == 1) {
        *input.solved ? launcher.start(**input.solved)
                      : currentPage().announce(input.solved->error());
    } else if (asSolution == 0) {
        launcher.startWithMoves(*input.game, input.moves);
    }
}

void Shell::openLink(const LinkInput& link) {
    GameStore& store = services_.store;
    if (auto own = store.load(link.own.id); own && (*own)->record().origin == Origin::Imported) {
        showSession(std::move(*own));
        return;
    }
    const Game& game = entryOf(link.own.game)->game;
    ReplayPage* page = showSession(game.load(link.friends).value());
    if (page == nullptr) {
        return;
    }
    // Stored only on leaving, by when the player has said whose it is.
    const auto keepAsFriends = connect(page, &ReplayPage::left, this, [&store, page] {
        store.saveIfNew(page->replay().played());
    });
    page->offerStep(PHRASE("replay", "This is my solve"),
                    [this, &store, &game, link, keepAsFriends] {
                        disconnect(keepAsFriends);
                        store.claim(*game.load(link.own).value(), link.friends.id);
                        showReplay(link.own.id);
                    });
}

} // namespace puzzlebox::ui
