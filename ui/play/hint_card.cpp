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
      advice_(new QWidget),
      more_(named(new Button(PHRASE("hint", "Tell me more")), "hintMore")) {
    advice_->setLayout(
        makeColumn({headline_, reason_, asWidget(makeRow({more_, followButton, stretch}))}, 6));
    connect(more_, &Button::clicked, this, &HintCard::ask);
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
    if (step_ < shown_.leadUp.size()) {
        ++step_;
        showStep();
        return;
    }
    dismiss();
    askedAt_ = controller_.frame();
    if (const auto own = controller_.examiner() != nullptr
                             ? controller_.examiner()->hint(controller_.session())
                             : std::nullopt) {
        present(*own);
        return;
    }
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
    headline_->setTone(proven ? Tone::Good : Tone::Warning);
    shown_ = advice.value_or(Advice{.headline = advice ? Message() : advice.error()});
    if (advice) {
        certainty_->setMessage(proven ? PHRASE("hint", "Proven") : PHRASE("hint", "Not proven"));
        certainty_->setTone(proven ? Tone::Good : Tone::Warning);
        // Only advice that arrives marks the game assisted.
        controller_.acceptHelp();
    }
    advice_->show();
    show();
    showStep();
    emit adviceChanged();
}

void HintCard::showStep() {
    const bool last = step_ == shown_.leadUp.size();
    headline_->setMessage(last ? shown_.headline : shown_.leadUp[step_].text);
    reason_->setMessage(last ? shown_.reason : Message());
    reason_->setVisible(!reason_->message().isEmpty());
    more_->setVisible(!last);
    controller_.setHighlight(last ? shown_.highlight : shown_.leadUp[step_].highlight);
    emit advised(Message::joined({headline_->message(), reason_->message()}));
}

void HintCard::follow() {
    // Copies, because the first step dismisses the advice.
    const std::vector<std::string> moves = shown_.moves;
    controller_.undo(shown_.undos);
    controller_.play(moves);
}

void HintCard::dismiss() {
    if (isHidden() && !job_.isRunning()) {
        return;
    }
    progress_->cancel();
    shown_ = {};
    step_ = 0;
    certainty_->setMessage({});
    advice_->hide();
    hide();
    emit adviceChanged();
}

} // namespace puzzlebox::ui
