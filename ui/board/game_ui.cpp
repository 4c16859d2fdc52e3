#include "ui/board/game_ui.h"

#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

Button* GameView::bind(Button* button, const Command& command, const KeyBindings& keys) {
    connect(button, &Button::clicked, this, [this, &command] { emit commandRequested(command); });
    // An icon's tooltip is its name.
    if (!button->text().isEmpty()) {
        const auto showKey = [button, &keys, &command] {
            button->setToolTip(keys.allKeysText(command));
        };
        connect(&keys, &KeyBindings::changed, button, showKey);
        showKey();
    }
    return named(button, command.id);
}

QWidget* hiddenWhenOver(QWidget* card, const Position& position) {
    QObject::connect(&position, &Position::changed, card,
                     [card, &position] { card->setHidden(position.session().isOver()); });
    return card;
}

} // namespace puzzlebox::ui
