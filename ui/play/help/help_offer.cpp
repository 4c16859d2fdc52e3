#include "ui/play/help/help_offer.h"

#include "ui/theme/icons.h"

namespace puzzlebox::ui {

HelpOffer::HelpOffer(GameController& controller, Preferences& preferences, Button* help)
    : Card(12) {
    setObjectName("helpOffer");
    auto* decline = named(
        new Button(icon("close", Tone::Muted), PHRASE("help", "No, thanks"), Button::Role::Quiet),
        "declineHelp");
    QHBoxLayout* row = makeRow(
        {Label::paragraph(PHRASE("help", "New here?"), Label::Role::Strong), help, decline}, 4);
    row->setStretch(0, 1);
    body()->addLayout(row);

    connect(decline, &Button::clicked, this, &QWidget::hide);
    connect(&controller, &GameController::finished, this, &QWidget::hide);
    if (controller.game().info().speedSolved) {
        connect(&controller, &GameController::moved, this, &QWidget::hide);
    }
    if (preferences.get(wasMade(controller.game()))) {
        hide();
    }
    preferences.set(wasMade(controller.game()), true);
}

Preference<bool> HelpOffer::wasMade(const Game& game) {
    return {toQString(game.info().id) + "/helpOffered"};
}

} // namespace puzzlebox::ui
