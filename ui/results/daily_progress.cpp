#include "ui/results/daily_progress.h"

#include "ui/widgets/layout.h"

#include <algorithm>

namespace puzzlebox::ui {

Message streakWords(int days) {
    return {PHRASE("daily", "%1-day streak"), days};
}

DailyProgress::DailyProgress(GameStore& store)
    : store_(store),
      standing_(Label::paragraph({}, Label::Role::Strong)),
      next_(named(new Button({}), "nextDaily")) {
    setObjectName("dailyProgress");
    standing_->setTone(Tone::Accent);
    setLayout(makeColumn({standing_, next_}, gap::small));
    connect(next_, &Button::clicked, this, [this] { emit nextChosen(*nextGame_, day_); });
}

void DailyProgress::present(const Record& record) {
    day_ = record.origin == Origin::Daily ? dayOfSeed(record.seed) : QDate();
    setVisible(day_.isValid());
    if (!day_.isValid()) {
        return;
    }
    const DailyLog log = store_.dailies();
    const Catalog games = store_.catalog();
    const int streak = day_ == QDate::currentDate() ? log.streak(day_) : 0;
    standing_->setMessage(Message::joined(
        {{PHRASE("daily", "%1 of the day's %2 done"), log.doneOn(day_), games.size()},
         streak > 0 ? streakWords(streak) : Message()}));

    const auto open = std::ranges::find_if(games, [&](const Game* game) {
        const DailyAttempt* attempt = log.attempt(game->info().id, day_);
        return attempt == nullptr || attempt->summary.outcome == Outcome::Playing;
    });
    next_->setVisible(open != games.end());
    if (open != games.end()) {
        nextGame_ = *open;
        next_->setMessage({PHRASE("daily", "Next: %1"), nextGame_->info().title});
    }
}

} // namespace puzzlebox::ui
