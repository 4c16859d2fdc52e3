#include "ui/train/train_page.h"

#include "ui/actions/commands.h"
#include "ui/train/level_tile.h"

#include <QStackedWidget>

namespace puzzlebox::ui {

TrainPage::TrainPage(UiCatalog games, Services& services)
    : Page(services.keys),
      games_(games),
      services_(services),
      stack_(new QStackedWidget),
      stars_(named(new Label({}, Label::Role::Chip), "starTotal")),
      drills_(new DrillsCard(games, services.training)),
      firstTries_(new FirstTriesCard),
      daysTitle_(named(new Label({}, Label::Role::Caption), "daysPlayed")),
      days_(new DaysGrid) {
    setObjectName("train");
    const auto nextLevel = [this] { return services_.training.log().nextLevel(selected_->game); };
    offer(once({&command::nextExercise,
                [this, nextLevel] { services_.launcher.startLevel(selected_->game, *nextLevel()); },
                [nextLevel] { return nextLevel() != nullptr; }}));

    auto* calendar = new Card;
    calendar->body()->addLayout(makeColumn({daysTitle_, days_}, gap::small));
    QScrollArea* side = scrolled(asWidget(makeColumn({drills_, firstTries_, calendar, stretch})));
    side->setFixedWidth(sidePanelWidth + gap::medium);
    body()->addWidget(makeTitleRow());
    body()->addLayout(makeRow({stack_, side}, gap::medium), 1);

    const Game* last = services.training.log().gameOfLastLevel();
    select(**std::ranges::find_if(games, [last](const GameUi* entry) {
        return last != nullptr ? &entry->game == last : entry->game.teacher() != nullptr;
    }));
    connect(&services.training, &Training::changed, this, &TrainPage::refresh);
}

QWidget* TrainPage::makeTitleRow() {
    std::vector<QWidget*> row;
    for (const GameUi* entry : games_) {
        if (entry->game.teacher() != nullptr) {
            Button* tab = tabs_[entry] =
                named(new Button(entry->shortTitle), "levels/" + toQString(entry->game.info().id));
            tab->setCheckable(true);
            connect(tab, &Button::clicked, this, [this, entry] { select(*entry); });
            row.push_back(tab);
        }
    }
    row.insert(row.end(), {stretch, stars_});
    return makeHeader(new Label(command::train.label, Label::Role::Title), row);
}

QScrollArea* TrainPage::makeChapters(const GameUi& entry) {
    constexpr int columns = 6;
    QVBoxLayout* cards = makeColumn({}, 12);
    for (const Chapter& chapter : entry.game.teacher()->chapters()) {
        auto* tiles = new QGridLayout;
        tiles->setSpacing(5);
        for (const Level& level : chapter.levels) {
            auto* tile = new LevelTile(entry, level);
            connect(tile, &LevelTile::clicked, this,
                    [this, &entry, &level] { services_.launcher.startLevel(entry.game, level); });
            tiles->addWidget(tile, tiles->count() / columns, tiles->count() % columns);
        }
        for (int column = 0; column < columns; ++column) {
            tiles->setColumnStretch(column, 1);
        }
        auto* summary = new Label(chapter.summary, Label::Role::Muted);
        summary->setElided();
        auto* card = new Card(14);
        card->body()->setSpacing(2);
        card->body()->setContentsMargins(14, 8, 14, 4);
        card->body()->addLayout(
            makeRow({new Label(Message::joined({Message(cards->count() + 1), chapter.title}, ". "),
                               Label::Role::Strong),
                     summary, stretch}));
        card->body()->addLayout(tiles);
        cards->addWidget(card);
    }
    cards->addStretch();
    return scrolled(asWidget(cards));
}

void TrainPage::select(const GameUi& entry) {
    selected_ = &entry;
    if (!chapters_.contains(&entry)) {
        stack_->addWidget(chapters_[&entry] = makeChapters(entry));
    }
    stack_->setCurrentWidget(chapters_.at(&entry));
    for (const auto& [each, tab] : tabs_) {
        tab->setChecked(each == &entry);
    }
    refresh();
}

void TrainPage::refresh() {
    if (!isVisible()) {
        return;
    }
    const Game& game = selected_->game;
    const TrainingLog& log = services_.training.log();
    const QDate today = services_.training.today();
    for (LevelTile* tile : stack_->currentWidget()->findChildren<LevelTile*>()) {
        tile->present(log);
    }
    stars_->setMessage(
        {PHRASE("train", "★ %1 of %2"), log.stars(game), mostStars * levelsOf(game).size()});
    drills_->refresh();
    firstTries_->present(game, log, today);
    daysTitle_->setMessage(
        {PHRASE("train", "Days played: %1"), days_->present(services_.store, today)});
}

void TrainPage::showEvent(QShowEvent* event) {
    services_.training.setWatched(this, true);
    refresh();
    Page::showEvent(event);
}

void TrainPage::hideEvent(QHideEvent* event) {
    services_.training.setWatched(this, false);
    Page::hideEvent(event);
}

} // namespace puzzlebox::ui
