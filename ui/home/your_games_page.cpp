#include "ui/home/your_games_page.h"

#include "ui/actions/commands.h"
#include "ui/home/game_card.h"
#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"

#include <ranges>

namespace puzzlebox::ui {
namespace {

Card* makeListCard(const QString& name, const Phrase& title, QVBoxLayout* rows) {
    auto* card = named(new Card, name);
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->body()->addWidget(new Label(title, Label::Role::Heading));
    card->body()->addWidget(scrolled(asWidget(makeColumn({asWidget(rows), stretch}, 0))), 1);
    return card;
}

} // namespace

YourGamesPage::YourGamesPage(UiCatalog games, Services& services)
    : Page(services.keys),
      games_(games),
      store_(services.store),
      unfinished_(makeColumn({}, 6)),
      recent_(makeColumn({}, 6)) {
    setObjectName("yourGames");
    body()->addWidget(
        makeHeader(new Label(command::yourGames.label, Label::Role::Title), {stretch}));
    body()->addLayout(
        makeRow({makeListCard("continue", PHRASE("wording", "Unfinished"), unfinished_),
                 makeListCard("recent", PHRASE("home", "Finished lately"), recent_)},
                gap::medium),
        1);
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
    constexpr std::size_t unfinishedCount = 200;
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
    fill(unfinished_, std::move(unfinished), unfinishedCount,
         PHRASE("home", "Every move is saved as you make it. A game that you leave waits here."));
    fill(recent_, std::move(recent), recentCount,
         PHRASE("home", "A game that you finish can be replayed, reviewed and shared from here."));
}

void YourGamesPage::fill(QVBoxLayout* rows, std::vector<Item> items, std::size_t most,
                         const Phrase& ifEmpty) {
    std::ranges::stable_sort(items, std::greater(),
                             [](const Item& item) { return item.game.date; });
    clearLayout(rows);
    for (const Item& item : items | std::views::take(most)) {
        rows->addWidget(makeRule());
        rows->addLayout(makeItemRow(item));
    }
    if (items.empty()) {
        rows->addWidget(Label::paragraph(ifEmpty, Label::Role::Muted));
    }
}

QHBoxLayout* YourGamesPage::makeItemRow(const Item& item) {
    const GameInfo& info = item.entry->game.info();
    const bool unfinished = item.game.outcome == Outcome::Playing;
    Label* what =
        Label::paragraph(unfinished ? progressWords(info, item.game)
                                    : Message::joined({settingsWords(info, item.game.settings),
                                                       resultWords(info, item.game)}));
    Label* when = Label::paragraph(
        Message::joined({info.title, dateWords(item.game.date),
                         dailyWords(dailies_.dayOf(item.game.id)), markWords(item.game)}),
        Label::Role::Caption);
    QHBoxLayout* row =
        makeRow({makeIconView(item.entry->icon, unfinished ? Tone::Accent : Tone::Muted, 20)});
    row->addLayout(makeColumn({what, when}, 0), 1);
    if (unfinished) {
        auto* remove = named(
            new Button(icon("trash", Tone::Muted), PHRASE("home", "Delete…"), Button::Role::Quiet),
            "discard");
        auto* resume = named(new Button(PHRASE("home", "Continue"), Button::Role::Link), "resume");
        connect(remove, &Button::clicked, this, [this, item] { discard(item); });
        connect(resume, &Button::clicked, this,
                [this, item] { emit resumeRequested(*item.entry, item.game.id); });
        row->addWidget(remove);
        row->addWidget(resume);
    } else {
        auto* watch = named(new Button(command::review.label, Button::Role::Link), "watch");
        connect(watch, &Button::clicked, this,
                [this, item] { emit replayRequested(item.game.id); });
        row->addWidget(watch);
    }
    return row;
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
