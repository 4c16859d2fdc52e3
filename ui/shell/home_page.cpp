#include "ui/shell/home_page.h"

#include "ui/kit/commands.h"
#include "ui/kit/wording.h"

namespace puzzlebox::ui {

HomePage::HomePage(UiCatalog games, Services& services)
    : Page(services.keys), continue_(new ContinueCard(games, services.store)) {
    setObjectName("home");
    auto* open = named(new Button(command::open.label), command::open.id);
    connect(open, &Button::clicked, this, &HomePage::openRequested);
    body()->addWidget(makeHeader(new Label(applicationName, Label::Role::Title), {stretch, open}));

    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(gap::medium);
    const auto place = [grid](QWidget* card) {
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
    };
    for (const GameUi* entry : games) {
        cards_.push_back(new GameCard(*entry, services));
        connect(cards_.back(), &GameCard::chosen, this,
                [this, entry](const std::string& id) { emit gameRequested(*entry, id); });
        place(cards_.back());
    }
    place(continue_);
    body()->addLayout(grid, 1);

    connect(continue_, &ContinueCard::resumeRequested, this, &HomePage::gameRequested);
    connect(continue_, &ContinueCard::replayRequested, this, &HomePage::replayRequested);
    connect(&services.store, &Store::changed, this, &HomePage::refresh);
}

void HomePage::refresh() {
    if (isVisible()) {
        for (GameCard* card : cards_) {
            card->refresh(painted_);
        }
        continue_->refresh(painted_);
    }
}

void HomePage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

void HomePage::paintEvent(QPaintEvent* event) {
    if (!std::exchange(painted_, true)) {
        QTimer::singleShot(0, this, &HomePage::refresh);
    }
    Page::paintEvent(event);
}

} // namespace puzzlebox::ui
