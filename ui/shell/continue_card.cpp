#include "ui/shell/continue_card.h"

#include "ui/kit/figure_grid.h"
#include "ui/kit/icons.h"
#include "ui/kit/wording.h"
#include "ui/play/figures.h"
#include "ui/shell/game_card.h"

namespace puzzlebox::ui {

ContinueCard::ContinueCard(UiCatalog games, Store& store)
    : games_(games),
      store_(store),
      title_(new Label(PHRASE("home", "Your games"), Label::Role::Heading)),
      rows_(makeColumn({}, 6)) {
    setObjectName("continue");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    body()->addWidget(title_);
    body()->addWidget(scrolled(asWidget(makeColumn({asWidget(rows_), stretch}, 0))), 1);
}

void ContinueCard::refresh(bool withFinished) {
    constexpr std::size_t recentCount = 5;
    std::vector<Item> items;
    std::vector<Item> recent;
    for (const GameUi* entry : games_) {
        for (const Summary& game : store_.unfinished(entry->game)) {
            items.push_back({entry, game});
        }
        if (withFinished) {
            const std::vector<Summary>& finished = store_.finished(entry->game);
            const std::size_t enough = recent.size() + recentCount;
            for (auto game = finished.rbegin(); game != finished.rend() && recent.size() < enough;
                 ++game) {
                if (game->outcome != Outcome::Abandoned) {
                    recent.push_back({entry, *game});
                }
            }
        }
    }
    for (std::vector<Item>* list : {&items, &recent}) {
        std::ranges::stable_sort(*list, std::greater(),
                                 [](const Item& item) { return item.game.date; });
    }
    std::copy_n(recent.begin(), std::min(recent.size(), recentCount), std::back_inserter(items));

    clearLayout(rows_);
    for (const Item& item : items) {
        addItem(item);
    }
    if (items.empty() && withFinished) {
        rows_->addWidget(Label::paragraph(
            PHRASE(
                "home",
                "Every move is saved as you make it. A game that you leave waits here, and one that you finish can be replayed and reviewed."),
            Label::Role::Muted));
    }
}

void ContinueCard::addItem(const Item& item) {
    const GameInfo& info = item.entry->game.info();
    const bool unfinished = item.game.outcome == Outcome::Playing;
    const Message result = resultWords(info, item.game);
    Label* what = Label::paragraph(
        unfinished ? progressWords(info, item.game)
                   : Message::joined({settingsWords(info, item.game.settings), result}));
    Label* when = Label::paragraph(Message::joined({info.title, dateWords(item.game.date)}),
                                   Label::Role::Caption);

    auto* open =
        named(new Button(unfinished ? PHRASE("home", "Continue") : PHRASE("home", "Replay"),
                         Button::Role::Link),
              unfinished ? "resume" : "watch");
    connect(open, &Button::clicked, this, [this, item, unfinished] {
        if (unfinished) {
            emit resumeRequested(*item.entry, item.game.id);
        } else {
            emit replayRequested(item.game.id);
        }
    });
    QHBoxLayout* row =
        makeRow({makeIconView(item.entry->icon, unfinished ? Tone::Accent : Tone::Muted, 20)});
    row->addLayout(makeColumn({what, when}, 0), 1);
    if (unfinished) {
        auto* remove = named(
            new Button(icon("trash", Tone::Muted), PHRASE("home", "Delete…"), Button::Role::Quiet),
            "discard");
        connect(remove, &Button::clicked, this, [this, item] { discard(item); });
        row->addWidget(remove);
    }
    row->addWidget(open);
    rows_->addWidget(makeRule());
    rows_->addLayout(row);
}

void ContinueCard::discard(const Item& item) {
    const std::string id = item.game.id;
    if (confirm(this,
                {PHRASE("home", "Delete this unfinished game?\n%1"),
                 progressWords(item.entry->game.info(), item.game)},
                PHRASE("home", "Delete"))) {
        if (const Result<> removed = store_.remove({id}); !removed) {
            showError(this, removed.error());
        }
    }
}

} // namespace puzzlebox::ui
