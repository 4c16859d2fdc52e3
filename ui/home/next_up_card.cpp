#include "ui/home/next_up_card.h"

#include "core/services/training/next_step.h"
#include "ui/actions/commands.h"
#include "ui/results/figures.h"

namespace puzzlebox::ui {

namespace {

constexpr Phrase practisePhrase = PHRASE("train", "Practise now");

Message drillsDueWords(int count) {
    return {COUNTED_PHRASE("home", "%n mistake(s) to try again"), count};
}

} // namespace

NextUpCard::NextUpCard(UiCatalog games, Services& services)
    : games_(games),
      services_(services),
      headline_(named(new Label({}, Label::Role::Heading), "nextHeadline")),
      detail_(new Label({}, Label::Role::Muted)),
      drills_(named(new Button({}, Button::Role::Link), "dueDrills")),
      go_(named(new Button({}, Button::Role::Primary), "goNext")) {
    setObjectName("nextUp");
    headline_->setElided();
    detail_->setElided();
    QHBoxLayout* row = makeRow(
        {asWidget(makeColumn({headline_, detail_}, 0)), go_, stretch, drills_}, gap::medium);
    body()->setContentsMargins(gap::medium, 5, 12, 5);
    body()->addLayout(row);
    connect(drills_, &Button::clicked, this,
            [this] { services_.training.practise(services_.training.due()); });
    connect(go_, &Button::clicked, this, [this] {
        // A copy, since it may lead to a refresh.
        const std::function<void()> run = run_;
        run();
    });
}

NextUpCard::Step NextUpCard::levelStep(const Game& game, const Level& level,
                                       const Phrase& headline) {
    return {headline,
            Message::joined({game.info().title,
                             Message::joined({Message(numberOf(game, level)), level.title}, " ")}),
            PHRASE("home", "Play the level"),
            [this, &game, &level] { services_.launcher.startLevel(game, level); }};
}

NextUpCard::Step NextUpCard::dailyStep(const Game& game, const DailyLog& dailies) {
    const QDate today = QDate::currentDate();
    const bool streakAtStake = dailies.streak(today) > 0 && !dailies.isKept(today);
    const GameUi* entry =
        *std::ranges::find(games_, &game, [](const GameUi* each) { return &each->game; });
    return {{PHRASE("home", "Today's puzzle: %1"), game.info().title},
            Message::joined(
                {hardnessWords(today),
                 streakAtStake ? PHRASE("home", "Finish one to keep your streak") : Phrase{}}),
            dailies.attempt(game.info().id, today) != nullptr ? PHRASE("home", "Continue")
                                                              : PHRASE("home", "Play"),
            [this, entry, today] { emit dailyRequested(*entry, today); }};
}

NextUpCard::Step NextUpCard::choose(const DailyLog& dailies, int drillsDue) {
    const NextStep next = nextStep(services_.store, services_.training, dailies, drillsDue);
    switch (next.kind) {
    case NextStep::Kind::FirstLevel:
        return levelStep(*next.game, *next.level, PHRASE("home", "New here? Learn by playing"));
    case NextStep::Kind::NextLevel:
        return levelStep(*next.game, *next.level, PHRASE("home", "Go on learning"));
    case NextStep::Kind::Daily:
        return dailyStep(*next.game, dailies);
    case NextStep::Kind::Drills:
        return {drillsDueWords(drillsDue), PHRASE("home", "From your own games"), practisePhrase,
                [this] { services_.training.practise(services_.training.due()); }};
    case NextStep::Kind::Nothing:
        break;
    }
    return {PHRASE("home", "All done for today"), PHRASE("home", "New puzzles come tomorrow"),
            command::train.label, [this] { emit trainRequested(); }};
}

void NextUpCard::refresh(const DailyLog& dailies) {
    const int drillsDue = static_cast<int>(services_.training.due().size());
    const Step step = choose(dailies, drillsDue);
    headline_->setMessage(step.headline);
    detail_->setMessage(step.detail);
    go_->setMessage(step.action);
    run_ = step.run;
    drills_->setMessage({PHRASE("home", "Also: %1"), drillsDueWords(drillsDue)});
    drills_->setVisible(drillsDue > 0 && step.action != practisePhrase);
}

} // namespace puzzlebox::ui
