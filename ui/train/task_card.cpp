#include "ui/train/task_card.h"

#include "ui/models/wording.h"

namespace puzzlebox::ui {

const Level* levelIn(const GameController& controller) {
    return levelOf(controller.game(), controller.session().record());
}

TaskCard::TaskCard(GameController& controller, Services& services, QWidget* buttons)
    : controller_(controller),
      services_(services),
      ending_(named(Label::paragraph({}, Label::Role::Heading), "ending")),
      stars_(named(new StarRow(26, 0), "earned")),
      text_(named(Label::paragraph(), "levelText")),
      task_(named(Label::paragraph({}, Label::Role::Strong), "task")),
      reason_(named(Label::paragraph(), "reason")),
      toTask_(
          named(new Button(PHRASE("train", "Show the task again"), Button::Role::Link), "toTask")),
      buttons_(buttons) {
    setObjectName("taskCard");
    task_->setTone(Tone::Accent);
    QHBoxLayout* head = makeRow({ending_, stars_});
    head->setStretch(0, 1);
    body()->addLayout(head);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{text_, task_, reason_, toTask_, buttons_}) {
        body()->addWidget(widget);
    }
    connect(&controller, &Position::sessionChanged, this, &TaskCard::restart);
    connect(&controller, &Position::changed, this, [this] {
        if (controller_.frame() != shownFrame_) {
            showTask();
        }
    });
    connect(toTask_, &Button::clicked, this, &TaskCard::showTask);
    connect(&controller, &GameController::judged, this, &TaskCard::showVerdict);
    connect(&controller, &GameController::finished, this, &TaskCard::showEnding);
    restart();
}

void TaskCard::restart() {
    const Level* level = levelIn(controller_);
    text_->setMessage(level != nullptr ? level->text
                                       : PHRASE("train", "From a mistake in one of your games."));
    for (QWidget* widget : std::initializer_list<QWidget*>{ending_, stars_, buttons_}) {
        widget->hide();
    }
    text_->show();
    showTask();
    // Later, when the page is shown and its board has the focus.
    QMetaObject::invokeMethod(
        this, [this] { emit told(Message::joined({text_->message(), task_->message()}, "\n")); },
        Qt::QueuedConnection);
}

void TaskCard::showTask() {
    shownFrame_ = controller_.frame();
    reason_->hide();
    toTask_->hide();
    task_->show();
    if (!controller_.session().isOver()) {
        const Nudge task = controller_.examiner()->task(controller_.session());
        task_->setMessage(task.text);
        controller_.setHighlight(task.highlight);
    }
}

void TaskCard::showVerdict(const Verdict& verdict) {
    const bool wrong = verdict.kind == Verdict::Kind::Wrong;
    reason_->setMessage(verdict.reason);
    reason_->setTone(wrong || verdict.kind == Verdict::Kind::Failed ? Tone::Bad : Tone::Plain);
    reason_->setHidden(verdict.reason.isEmpty());
    if (wrong) {
        if (verdict.highlight != Highlight() && verdict.highlight != controller_.highlight()) {
            // The task speaks of marks that now give way to the reason's.
            controller_.setHighlight(verdict.highlight);
            task_->hide();
            toTask_->show();
        }
        services_.sounds.play(Sound::Refused);
        emit told(verdict.reason);
    }
}

Message TaskCard::drillEnding() const {
    const int days = static_cast<int>(services_.training.today().daysTo(
        services_.training.log().dueDay(controller_.session().puzzleHash())));
    return days > 0 ? Message(COUNTED_PHRASE("train", "It comes back in %n day(s)."), days)
                    : PHRASE("train", "You have learned it.");
}

void TaskCard::showEnding() {
    const Session& session = controller_.session();
    const Level* level = levelIn(controller_);
    const bool won = session.outcome() == Outcome::Won;
    const int earned =
        level != nullptr ? starsOf(session.info(), level->stars, session.summary()) : 0;
    ending_->setMessage(!won               ? PHRASE("train", "Not this time")
                        : level != nullptr ? PHRASE("train", "Level done")
                        : session.misses() == 0 && !session.isHelped()
                            ? PHRASE("train", "Right!")
                            : PHRASE("train", "Now you have it"));
    ending_->setTone(won ? Tone::Good : Tone::Plain);
    stars_->setEarned(earned);
    stars_->setVisible(earned > 0);
    text_->setMessage(level != nullptr ? level->text : drillEnding());
    text_->setVisible(level == nullptr || !won);
    toTask_->hide();
    task_->hide();
    ending_->show();
    buttons_->show();
    if (session.outcome() != Outcome::Abandoned) {
        services_.sounds.play(earned == mostStars ? Sound::Best : won ? Sound::Win : Sound::Loss);
    }
    emit told(Message::joined({ending_->message(), earned > 0 ? starCountWords(earned) : Message(),
                               reason_->isHidden() ? Message() : reason_->message()}));
}

StarRuleCard::StarRuleCard(const GameController& controller)
    : Card(12),
      controller_(controller),
      standing_(named(Label::paragraph({}, Label::Role::Strong), "standing")) {
    setObjectName("starRule");
    body()->setSpacing(1);
    for (int stars = 1; stars <= mostStars; ++stars) {
        rules_[stars - 1] = Label::paragraph({}, Label::Role::Caption);
        QHBoxLayout* row = makeRow({new StarRow(13, stars), rules_[stars - 1]});
        row->setStretch(1, 1);
        body()->addLayout(row);
    }
    body()->addWidget(Label::paragraph(
        PHRASE("train", "With a hint you get one star, and with a wrong move at most two."),
        Label::Role::Caption));
    body()->addWidget(standing_);
    connect(&controller, &Position::changed, this, &StarRuleCard::refresh);
    refresh();
}

void StarRuleCard::refresh() {
    const Level* level = levelIn(controller_);
    // Showing a widget that has no parent yet would open it as a window.
    if (level == nullptr || parentWidget() != nullptr) {
        setVisible(level != nullptr);
    }
    if (level == nullptr) {
        return;
    }
    const std::array words = starWords(level->stars);
    for (std::size_t index = 0; index < words.size(); ++index) {
        rules_[index]->setMessage(words[index]);
    }
    const Session& session = controller_.session();
    const Metric* metric = level->stars.metric;
    // A figure to reach means nothing until the end.
    const double value =
        metric != nullptr && (metric->better == Better::Lower || session.isOver())
            ? session.metrics(session.lastFrame())[metric - session.info().metrics.data()]
            : noValue;
    standing_->setMessage(Message::joined(
        {hasValue(value) ? Message::joined({metric->label, valueWords(*metric, value)}, " ")
                         : Message(),
         session.misses() > 0
             ? Message(COUNTED_PHRASE("train", "%n wrong move(s)"), session.misses())
             : Message(),
         session.isHelped() ? PHRASE("train", "Hint used") : Phrase{}}));
    standing_->setHidden(standing_->message().isEmpty());
}

} // namespace puzzlebox::ui
