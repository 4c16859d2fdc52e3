#include "ui/play/hint_card.h"

#include "ui/models/services.h"

namespace puzzlebox::ui {

HintCard::HintCard(GameController& controller, Services& services, Button* followButton)
    : controller_(controller),
      services_(services),
      certainty_(new Label({}, Label::Role::Caption)),
      headline_(named(Label::paragraph({}, Label::Role::Strong), "hintHeadline")),
      reason_(named(Label::paragraph(), "hintReason")),
      progress_(new ProgressRow),
      advice_(asWidget(
          makeColumn({headline_, reason_, asWidget(makeRow({followButton, stretch}))}, 6))) {
    setObjectName("hint");
    body()->setSpacing(4);
    body()->addLayout(
        makeRow({new Label(PHRASE("hint", "Hint"), Label::Role::Caption), stretch, certainty_}));
    body()->addWidget(progress_);
    body()->addWidget(advice_);
    advice_->hide();
    hide();

    connect(progress_, &ProgressRow::appeared, this, &QWidget::show);
    connect(progress_, &ProgressRow::cancelled, this, &HintCard::dismiss);
    connect(&controller, &Position::sessionChanged, this, &HintCard::dismiss);
    connect(&controller, &Position::changed, this, [this] {
        if (controller_.frame() != askedAt_ || controller_.session().isOver()) {
            dismiss();
        }
    });
}

void HintCard::ask() {
    dismiss();
    askedAt_ = controller_.frame();
    progress_->run(
        job_, PHRASE("hint", "Thinking…"),
        [coach = controller_.game().coach(),
         session = std::shared_ptr(controller_.session().clone()),
         cache = services_.folder.cache()](Budget& budget, const auto&) {
            return coach->advise(*session, {budget, cache});
        },
        [this](const Result<Advice>& advice) { present(advice); });
}

void HintCard::present(const Result<Advice>& advice) {
    const bool proven = advice && advice->certainty == Certainty::Proven;
    headline_->setMessage(advice ? advice->headline : advice.error());
    headline_->setTone(proven ? Tone::Good : Tone::Warning);
    reason_->setMessage(advice ? advice->reason : Message());
    if (advice) {
        certainty_->setMessage(proven ? PHRASE("hint", "Proven") : PHRASE("hint", "Not proven"));
        certainty_->setTone(proven ? Tone::Good : Tone::Warning);
        moves_ = advice->moves;
        undos_ = advice->undos;
        // Only advice that arrives marks the game assisted.
        controller_.acceptHelp();
        controller_.setHighlight(advice->highlight);
    }
    advice_->show();
    show();
    emit adviceChanged();
    emit advised(advice ? Message::joined({advice->headline, advice->reason}) : advice.error());
}

void HintCard::follow() {
    // Copies, because the first step dismisses the advice.
    const std::vector<std::string> moves = moves_;
    for (int left = undos_; left > 0; --left) {
        controller_.note(Event::Kind::Undo);
    }
    controller_.play(moves);
}

void HintCard::dismiss() {
    if (isHidden() && !job_.isRunning()) {
        return;
    }
    progress_->cancel();
    moves_.clear();
    undos_ = 0;
    certainty_->setMessage({});
    advice_->hide();
    hide();
    emit adviceChanged();
}

} // namespace puzzlebox::ui
