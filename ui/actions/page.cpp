#include "ui/actions/page.h"

#include "ui/actions/commands.h"
#include "ui/theme/icons.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/layout.h"
#include "ui/widgets/speech.h"

#include <QKeyEvent>
#include <QMetaMethod>

#include <algorithm>

namespace puzzlebox::ui {

Page::Page(const KeyBindings& keys)
    : keys_(keys), body_(new QVBoxLayout(this)), toast_(new Toast(this)) {
    setAttribute(Qt::WA_StyledBackground);
    setFocusPolicy(Qt::ClickFocus);
    body_->setContentsMargins(gap::large, gap::medium, gap::large, gap::medium);
    body_->setSpacing(gap::medium);
}

const CommandHandler* Page::enabledHandler(const Command& command) const {
    const auto found = std::ranges::find(handlers_, &command, &CommandHandler::command);
    return found != handlers_.end() && found->isEnabled() ? &*found : nullptr;
}

bool Page::can(const Command& command) const {
    return enabledHandler(command) != nullptr;
}

void Page::perform(const Command& command) {
    if (const CommandHandler* action = enabledHandler(command)) {
        action->run();
    }
}

Button* Page::buttonFor(const Command& command, Button::Role role) {
    Button* button = bind(new Button(command.label, role), command);
    const auto showKey = [this, button, &command] {
        button->setToolTip(keys_.allKeysText(command));
    };
    connect(&keys_, &KeyBindings::changed, button, showKey);
    showKey();
    return button;
}

Button* Page::buttonFor(const Command& command, const QIcon& picture, Button::Role role) {
    return bind(new Button(picture, command.label, role), command);
}

Button* Page::bind(Button* button, const Command& command) {
    connect(button, &Button::clicked, this, [this, &command] { perform(command); });
    connect(this, &Page::actionsChanged, button,
            [this, button, &command] { button->setEnabled(can(command)); });
    return named(button, command.id);
}

Button* Page::backButton() {
    return buttonFor(command::back, icon("previous"));
}

void Page::offer(CommandHandler handler) {
    const Command& command = *handler.command;
    auto* action = actions_[&command] = new QAction(this);
    action->setAutoRepeat(handler.repeats);
    // Or macOS would guess from the words which items to move into the application's menu.
    action->setMenuRole(&command == &command::quit       ? QAction::QuitRole
                        : &command == &command::settings ? QAction::PreferencesRole
                                                         : QAction::NoRole);
    connect(action, &QAction::triggered, this, [this, &command] { perform(command); });
    const auto followKeys = [this, action, &command] {
        action->setShortcut(command.appliesEverywhere() ? keys_.key(command) : QKeySequence());
    };
    connect(&keys_, &KeyBindings::changed, action, followKeys);
    followKeys();
    addAction(action);
    handlers_.push_back(std::move(handler));
}

std::vector<const Command*> Page::commands() const {
    std::vector<const Command*> all;
    std::ranges::transform(handlers_, std::back_inserter(all), &CommandHandler::command);
    return all;
}

void Page::refreshActions(const Page* inner) {
    for (const auto& [command, action] : actions_) {
        action->setEnabled(can(*command) && (inner == nullptr || !inner->can(*command)));
    }
}

void Page::addItemFor(QMenu& menu, const Command& command) {
#ifdef Q_OS_MACOS
    // After a tab the key would become the menu's own.
    constexpr std::string_view beforeKey = "    ";
#else
    constexpr std::string_view beforeKey = "\t";
#endif
    const bool offered = actions_.contains(&command);
    QAction* item = offered ? actions_.at(&command) : new QAction(&menu);
    item->setText(
        Message::joined(
            {command.label, Message(item->shortcut().isEmpty() ? keys_.allKeysText(command) : "")},
            beforeKey)
            .text());
    if (!offered) {
        item->setMenuRole(QAction::NoRole);
    }
    item->setEnabled(can(command));
    menu.addAction(item);
}

void Page::hideEvent(QHideEvent* event) {
    // An action that a menu still holds would keep its shortcut. A minimised window keeps macOS's
    // application menu.
    for (const auto& [command, action] : actions_) {
        action->setEnabled(action->isEnabled() && event->spontaneous());
    }
    QWidget::hideEvent(event);
}

void Page::announce(const Message& message) {
    toast_->announce(message);
    // A page with a board has its narrator say it.
    if (isSignalConnected(QMetaMethod::fromSignal(&Page::announced))) {
        emit announced(message);
    } else {
        speak(this, message);
    }
}

bool Page::focusNextPrevChild(bool next) {
    return moveFocus(*window(), next);
}

void Page::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(takeKey(*event));
}

bool Page::takeKey(const QKeyEvent& event) {
    std::vector readings{pressedKey(event)};
    const Qt::Key key = readings.front().key();
    const Qt::KeyboardModifiers held = readings.front().keyboardModifiers();
    // Some layouts need Shift to type a mark such as "/".
    if (key < 0x80 && !QChar::isLetter(static_cast<char32_t>(key)) && key != Qt::Key_Space) {
        readings.emplace_back(held & ~Qt::ShiftModifier, key);
        // Greek and Hebrew have marks in the places of Q and W.
        readings.emplace_back(held, keyInPlaceOf(event));
    }
    // Qt's shortcuts do not know a foreign letter, unless a Latin layout is also installed.
    const bool missedByQt = key != event.key() && event.key() < Qt::Key_Escape;
    for (const QKeyCombination pressed : readings) {
        for (const CommandHandler& action : handlers_) {
            if ((missedByQt || !action.command->appliesEverywhere()) &&
                keys_.runs(*action.command, pressed) && action.isEnabled()) {
                if (action.repeats || !event.isAutoRepeat()) {
                    action.run();
                }
                return true;
            }
        }
    }
    return false;
}

} // namespace puzzlebox::ui
