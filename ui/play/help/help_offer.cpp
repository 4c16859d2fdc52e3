#include "ui/play/help/help_offer.h"

#include "ui/theme/icons.h"

namespace puzzlebox::ui {

HelpOffer::HelpOffer(GameController& controller, Services& services) : Card(12) {
    setObjectName("helpOffer");
    const Game& game = controller.game();
    auto* help =
        named(new Button(PHRASE("help", "Learn by playing"), Button::Role::Primary), "learn");
    connect(help, &Button::clicked, this,
            [&services, &game] { services.launcher.startLevel(game, *levelsOf(game).front()); });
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
    if (services.preferences.get(wasMade(game)) || game.teacher() == nullptr ||
        services.training.log().stars(game) > 0) {
        hide();
    }
    services.preferences.set(wasMade(game), true);
}

Preference<bool> HelpOffer::wasMade(const Game& game) {
    return {toQString(game.info().id) + "/helpOffered"};
}

} // namespace puzzlebox::ui
