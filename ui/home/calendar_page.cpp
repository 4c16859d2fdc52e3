#include "ui/home/calendar_page.h"

#include "ui/actions/commands.h"
#include "ui/home/daily_calendar.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

namespace puzzlebox::ui {

CalendarPage::CalendarPage(UiCatalog games, Services& services)
    : Page(services.keys),
      store_(services.store),
      calendar_(new DailyCalendar(services.store.catalog())),
      day_(new DailyCard(games)),
      streaks_(named(new FigureGrid(2), "streaks")) {
    setObjectName("calendar");
    auto* standing = new Card;
    standing->body()->addWidget(streaks_);
    standing->body()->addWidget(Label::paragraph(
        PHRASE(
            "daily",
            "Finish one of a day's puzzles, begun on that day, to keep the streak. Your first attempt is the one that counts."),
        Label::Role::Caption));
    day_->setMinimumHeight(290);
    QWidget* side = asWidget(makeColumn({day_, standing, stretch}));
    side->setFixedWidth(sidePanelWidth);
    QHBoxLayout* middle = makeRow({makeMonthCard(), side}, gap::medium);
    middle->setStretch(0, 1);
    body()->addWidget(
        makeHeader(new Label(command::calendar.label, Label::Role::Title), {stretch}));
    body()->addLayout(middle, 1);
    setFocusProxy(calendar_);

    connect(calendar_, &QCalendarWidget::selectionChanged, this, &CalendarPage::showDay);
    connect(calendar_, &QCalendarWidget::activated, this,
            [this] { day_->findChild<Button*>()->setFocus(); });
    connect(day_, &DailyCard::chosen, this, &CalendarPage::dailyRequested);
    connect(&store_, &GameStore::changed, this, &CalendarPage::refresh);
}

QWidget* CalendarPage::makeMonthCard() {
    auto* month = named(new Label({}, Label::Role::Heading), "month");
    auto* earlier =
        named(new Button(icon("previous"), PHRASE("daily", "Previous month")), "earlier");
    auto* later = named(new Button(icon("next"), PHRASE("daily", "Next month")), "later");
    auto* today = named(new Button(PHRASE("daily", "Today")), "today");
    const auto step = [this](int months) {
        calendar_->setSelectedDate(
            std::min(calendar_->selectedDate().addMonths(months), QDate::currentDate()));
    };
    connect(earlier, &Button::clicked, this, [step] { step(-1); });
    connect(later, &Button::clicked, this, [step] { step(1); });
    connect(today, &Button::clicked, this,
            [this] { calendar_->setSelectedDate(QDate::currentDate()); });
    const auto name = [this, month, later] {
        const QDate first(calendar_->yearShown(), calendar_->monthShown(), 1);
        month->setMessage({PHRASE("daily", "%1 %2"), QLocale().standaloneMonthName(first.month()),
                           first.year(), first.month()});
        later->setEnabled(first.addMonths(1) <= QDate::currentDate());
    };
    connect(calendar_, &QCalendarWidget::currentPageChanged, this, name);
    withLanguage(month, name);

    auto* card = new Card;
    card->body()->addLayout(makeRow({month, stretch, today, earlier, later}));
    card->body()->addWidget(calendar_, 1);
    return card;
}

void CalendarPage::refresh() {
    if (!isVisible()) {
        return;
    }
    calendar_->setLog(store_.dailies());
    const DailyLog& log = calendar_->log();
    streaks_->setEntries({{PHRASE("daily", "Streak"), Message(log.streak(QDate::currentDate()))},
                          {PHRASE("daily", "Longest streak"), Message(log.longestStreak())}});
    showDay();
}

void CalendarPage::showDay() {
    day_->present(calendar_->log(), calendar_->selectedDate());
}

void CalendarPage::showEvent(QShowEvent* event) {
    refresh();
    Page::showEvent(event);
}

} // namespace puzzlebox::ui
