#include "ui/home/home_page.h"

#include "ui/actions/commands.h"
#include "ui/home/next_up_card.h"
#include "ui/models/wording.h"
#include "ui/results/daily_progress.h"
#include "ui/theme/icons.h"

namespace puzzlebox::ui {

HomePage::HomePage(UiCatalog games, Services& services)
    : Page(services.keys),
      store_(services.store),
      training_(services.training),
      nextUp_(new NextUpCard(games, services)),
      daily_(new DailyCard(games)),
      streak_(named(new Label({}, Label::Role::Chip), "streak")) {
    setObjectName("home");
    QHBoxLayout* lead =
        makeRow({nextUp_, leadingTo(command::yourGames, new Button(command::yourGames.label)),
                 leadingTo(command::open, new Button(command::open.label))});
    lead->setStretch(0, 1);
    lead->insertSpacing(1, gap::small);
    body()->addLayout(lead);
    daily_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    daily_->addTool(streak_);
    daily_->addTool(
        leadingTo(command::calendar, new Button(icon("calendar", Tone::Accent),
                                                command::calendar.label, Button::Role::Quiet)));

    // Two rows, with the daily puzzles last.
    const int columns = static_cast<int>(games.size()) / 2 + 1;
    auto* grid = new QGridLayout;
    grid->setSpacing(gap::medium);
    const auto place = [grid, columns](QWidget* card) {
        grid->setRowStretch(grid->count() / columns, 1);
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    };
    for (const GameUi* entry : games) {
        cards_.push_back(new GameCard(*entry, services));
        connect(cards_.back(), &GameCard::chosen, this,
                [this, entry, &services](const std::string& id) {
                    if (id.empty() || !services.launcher.resume(entry->game, id)) {
                        emit gameRequested(*entry);
                    }
                });
        place(cards_.back());
    }
    place(daily_);
    body()->addLayout(grid, 1);

    connect(daily_, &DailyCard::chosen, this, &HomePage::dailyRequested);
    connect(nextUp_, &NextUpCard::dailyRequested, this, &HomePage::dailyRequested);
    connect(nextUp_, &NextUpCard::trainRequested, this,
            [this] { emit commandRequested(command::train); });
    // Training also emits this when the store changes.
    connect(&store_, &GameStore::listsRead, this, &HomePage::refresh);
    connect(&training_, &Training::changed, this, &HomePage::refresh);
}

Button* HomePage::leadingTo(const Command& command, Button* button) {
    connect(button, &Button::clicked, this, [this, &command] { emit commandRequested(command); });
    return named(button, command.id);
}

void HomePage::refresh() {
    if (isVisible()) {
        const bool listsAreRead = painted_ && store_.readAhead();
        for (GameCard* card : cards_) {
            card->refresh(listsAreRead);
        }
        const DailyLog log = store_.dailies();
        const int streak = log.streak(QDate::currentDate());
        training_.setWatched(this, painted_);
        nextUp_->refresh(log);
        daily_->present(log, QDate::currentDate());
        streak_->setMessage(streakWords(streak));
        streak_->setVisible(streak > 0);
    }
}

void HomePage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void HomePage::hideEvent(QHideEvent* event) {
    training_.setWatched(this, false);
    Page::hideEvent(event);
}

void HomePage::paintEvent(QPaintEvent* event) {
    if (!std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &HomePage::refresh);
    }
    Page::paintEvent(event);
}

} // namespace puzzlebox::ui
