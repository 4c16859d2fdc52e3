#include "ui/home/your_games_page.h"

#include "ui/actions/commands.h"
#include "ui/home/game_card.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/layout.h"

#include <ranges>

namespace puzzlebox::ui {

YourGamesPage::YourGamesPage(UiCatalog games, Services& services)
    : Page(services.keys),
      games_(games),
      store_(services.store),
      unfinished_(
          new ListModel<Item>([this](const Item& item) { return rowOf(item, true); }, this)),
      recent_(new ListModel<Item>([this](const Item& item) { return rowOf(item, false); }, this)) {
    setObjectName("yourGames");
    QHBoxLayout* cards = makeRow({}, gap::medium);
    const auto addList = [&](ListModel<Item>* model, const Phrase& title, const Phrase& ifEmpty,
                             QWidget* tool) {
        auto* list = new ListView(model, title);
        list->setEmptyText(ifEmpty);
        auto* card = new Card;
        card->body()->addWidget(
            makeHeader(new Label(title, Label::Role::Heading), {stretch, tool}));
        card->body()->addWidget(list, 1);
        cards->addWidget(card, 1);
        return list;
    };
    auto* remove = named(new MenuButton(icon("trash", Tone::Muted), PHRASE("home", "Delete…"),
                                        [this](QMenu& menu) {
                                            for (const Item& item :
                                                 unfinished_->items() | std::views::take(200)) {
                                                addItem(menu,
                                                        Message::joined({rowOf(item, true).title,
                                                                         rowOf(item, true).detail}),
                                                        [this, item] { discard(item); });
                                            }
                                        }),
                         "discard");
    ListView* waiting = addList(
        unfinished_, PHRASE("wording", "Unfinished"),
        PHRASE("home", "Every move is saved as you make it. A game that you leave waits here."),
        remove);
    ListView* ended = addList(
        recent_, PHRASE("home", "Finished lately"),
        PHRASE("home", "A game that you finish can be replayed, reviewed and shared from here."),
        stretch);
    body()->addWidget(
        makeHeader(new Label(command::yourGames.label, Label::Role::Title), {stretch}));
    body()->addLayout(cards, 1);

    connect(named(waiting, "continue"), &ListView::chosen, this,
            [this, &services](const QModelIndex& index) {
                const Item item = unfinished_->at(index);
                services.launcher.resume(item.entry->game, item.game.id);
            });
    connect(named(ended, "recent"), &ListView::chosen, this, [this](const QModelIndex& index) {
        emit replayRequested(std::string(recent_->at(index).game.id));
    });
    connect(unfinished_, &QAbstractItemModel::modelReset, remove,
            [this, remove] { remove->setEnabled(unfinished_->rowCount() > 0); });
    connect(&store_, &GameStore::changed, this, &YourGamesPage::refresh);
}

void YourGamesPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void YourGamesPage::refresh() {
    if (!isVisible()) {
        return;
    }
    constexpr std::size_t recentCount = 20;
    dailies_ = store_.dailies();
    std::vector<Item> unfinished;
    std::vector<Item> recent;
    for (const GameUi* entry : games_) {
        for (const Summary& game : store_.unfinished(entry->game)) {
            unfinished.push_back({entry, game});
        }
        // A speed solver gives up many a scramble.
        const auto played = [skips = entry->game.info().speedSolved](const Summary& game) {
            return !skips || game.outcome != Outcome::Abandoned;
        };
        for (const Summary& game : store_.finished(entry->game) | std::views::reverse |
                                       std::views::filter(played) | std::views::take(recentCount)) {
            recent.push_back({entry, game});
        }
    }
    const std::vector<ExerciseAttempt> attempts = store_.exercises();
    for (const ExerciseAttempt& attempt :
         attempts | std::views::reverse | std::views::take(recentCount)) {
        const auto entry = std::ranges::find(
            games_, attempt.game, [](const GameUi* each) { return each->game.info().id; });
        if (entry != games_.end() && !attempt.summary.unfinished) {
            recent.push_back({*entry, attempt.summary,
                              exerciseTitle((*entry)->game, attempt.summary.origin, attempt.seed)});
        }
    }
    for (auto* items : {&unfinished, &recent}) {
        std::ranges::stable_sort(*items, std::greater(),
                                 [](const Item& item) { return item.game.date; });
    }
    unfinished_->setItems(std::move(unfinished));
    recent_->setItems(std::move(recent));
}

ListRow YourGamesPage::rowOf(const Item& item, bool unfinished) const {
    const GameInfo& info = item.entry->game.info();
    return {icon(item.entry->icon, unfinished ? Tone::Accent : Tone::Muted),
            unfinished ? progressWords(info, item.game)
            : !item.exercise.isEmpty()
                ? Message::joined({item.exercise, outcomeWords(item.game.outcome)})
                : Message::joined(
                      {settingsWords(info, item.game.settings), resultWords(info, item.game)}),
            Message::joined({info.title, dateWords(item.game.date),
                             dailyWords(dailies_.dayOf(item.game.id)), markWords(item.game)}),
            unfinished ? PHRASE("home", "Continue") : command::review.label};
}

void YourGamesPage::discard(const Item& item) {
    const std::string id = item.game.id;
    if (confirm(this,
                {PHRASE("home", "Delete this unfinished game?\n%1"),
                 Message::joined({progressWords(item.entry->game.info(), item.game),
                                  dailyWords(dailies_.dayOf(id))})},
                PHRASE("home", "Delete"))) {
        store_.remove({id});
    }
}

} // namespace puzzlebox::ui
