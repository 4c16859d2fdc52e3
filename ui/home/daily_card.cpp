#include "ui/home/daily_card.h"

#include "ui/models/wording.h"
#include "ui/results/figures.h"
#include "ui/theme/icons.h"
#include "ui/theme/watch.h"

#include <QLocale>

namespace puzzlebox::ui {

DailyCard::DailyCard(UiCatalog games)
    : title_(named(new Label({}, Label::Role::Heading), "dailyTitle")),
      hardness_(named(new Label({}, Label::Role::Muted), "hardness")),
      head_(makeRow({title_, stretch})) {
    setObjectName("daily");
    body()->setSpacing(0);
    body()->addLayout(head_);
    hardness_->setElided();
    withLanguage(this, [this] {
        title_->setToolTip(
            tr("The same for all, and harder from Monday to Sunday. The first try counts."));
    });
    body()->addWidget(hardness_);
    body()->addSpacing(4);
    rows_.reserve(games.size());
    for (const GameUi* entry : games) {
        const GameInfo& info = entry->game.info();
        auto* button = named(new Button({}, Button::Role::Link), "daily/" + toQString(info.id));
        button->setProperty("low", true);
        connect(button, &Button::clicked, this, [this, entry] { emit chosen(*entry, day_); });
        withLanguage(button, [button, &info] {
            button->setAccessibleDescription(Message(info.title).text());
        });
        body()->addWidget(makeRule());
        auto* title = new Label(info.title);
        title->setElided();
        body()->addWidget(asWidget(makeRow({title, stretch, button})), 1);
        rows_.push_back({entry, button});
    }
}

void DailyCard::present(const DailyLog& log, QDate day) {
    day_ = day;
    const Phrase today =
        rows_.size() == 5 ? PHRASE("daily", "Today's five") : PHRASE("daily", "Today's puzzles");
    title_->setMessage(day == QDate::currentDate() ? today : Message(day.toString(Qt::ISODate)));
    hardness_->setMessage(Message::joined(
        {Message::inBothLanguages(QLocale(QLocale::English).dayName(day.dayOfWeek()),
                                  QLocale(QLocale::Chinese).dayName(day.dayOfWeek())),
         hardnessWords(day)}));
    for (const Row& row : rows_) {
        describe(row, log.attempt(row.entry->game.info().id, day));
    }
}

void DailyCard::describe(const Row& row, const DailyAttempt* attempt) {
    const Outcome outcome = attempt != nullptr ? attempt->summary.outcome : Outcome::Playing;
    const Tone tone = outcome == Outcome::Playing ? Tone::Accent
                      : isScored(attempt->summary, row.entry->game.info().metrics.front())
                          ? Tone::Good
                          : Tone::Muted;
    row.button->setTone(tone);
    if (outcome == Outcome::Playing) {
        row.button->setMessage(attempt != nullptr ? PHRASE("home", "Continue")
                                                  : PHRASE("home", "Play"));
        row.button->setIcon(icon("next", tone));
    } else {
        row.button->setMessage(
            Message::joined({resultWords(row.entry->game.info(), attempt->summary),
                             tone == Tone::Good ? markWords(attempt->summary) : Message()}));
        row.button->setIcon(icon(attempt->isDone() ? "check" : "flag", tone));
    }
    // The arrow follows its word, and a result follows its mark.
    row.button->setLayoutDirection(outcome == Outcome::Playing ? Qt::RightToLeft : Qt::LeftToRight);
    row.button->setIconSize({14, 14});
}

} // namespace puzzlebox::ui
