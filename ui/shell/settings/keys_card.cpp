#include "ui/shell/settings/keys_card.h"

#include "ui/theme/watch.h"

#include <QKeyEvent>

namespace puzzlebox::ui {
namespace {

/// Shows a key. Once pressed, it takes the next key; QKeySequenceEdit would also trap Tab, and wait
/// for a chord.
class KeyButton final : public Button {
public:
    explicit KeyButton(std::function<void(QKeyCombination)> take)
        : Button({}), take_(std::move(take)) {
        setCheckable(true);
        setFocusPolicy(Qt::StrongFocus);
        setFixedWidth(130);
    }

protected:
    bool event(QEvent* event) override {
        // While it waits, a shortcut's key is a key like any other.
        if (event->type() == QEvent::ShortcutOverride && isChecked()) {
            event->accept();
            return true;
        }
        return Button::event(event);
    }

    void keyPressEvent(QKeyEvent* event) override {
        constexpr std::array modifiers{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt,
                                       Qt::Key_AltGr, Qt::Key_Meta,    Qt::Key_unknown};
        if (!isChecked()) {
            Button::keyPressEvent(event);
        } else if (std::ranges::count(modifiers, event->key()) == 0) {
            setChecked(false);
            take_(pressedKey(*event));
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        setChecked(false);
        Button::focusOutEvent(event);
    }

private:
    std::function<void(QKeyCombination)> take_;
};

} // namespace

KeysCard::KeysCard(KeyBindings& keys) : keys_(keys), rows_(new QGridLayout) {
    std::vector<Message> titles;
    for (const CommandGroup& group : keys.groups()) {
        titles.emplace_back(group.title);
    }
    auto* groups = named(new Selector(titles), "keyGroup");
    auto* restore = named(new Button(PHRASE("settings", "Restore the defaults")), "restoreKeys");
    connect(groups, &Selector::activated, this, &KeysCard::showGroup);
    connect(restore, &Button::clicked, &keys, &KeyBindings::restoreDefaults);
    rows_->setContentsMargins(0, 0, gap::small, 0);
    rows_->setVerticalSpacing(6);
    rows_->setColumnStretch(0, 1);
    body()->addLayout(makeRow(
        {new Label(PHRASE("settings", "Keys"), Label::Role::Heading), groups, stretch, restore},
        gap::medium));
    body()->addWidget(new Label(PHRASE("settings", "Click a key, then press the new one."),
                                Label::Role::Caption));
    body()->addWidget(scrolled(asWidget(makeColumn({asWidget(rows_), stretch}, 0))), 1);
    showGroup(0);
}

void KeysCard::showGroup(int index) {
    clearLayout(rows_);
    int row = 0;
    for (const Command* command : keys_.groups()[index].commands) {
        rows_->addWidget(Label::paragraph(command->label), row, 0);
        if (const QString fixed = KeyBindings::fixedKeyText(*command); !fixed.isEmpty()) {
            rows_->addWidget(
                new Label({PHRASE("settings", "%1 always works"), fixed}, Label::Role::Caption),
                row, 1, Qt::AlignRight);
        }
        rows_->addWidget(makeEditor(*command), row++, 2);
    }
}

QWidget* KeysCard::makeEditor(const Command& command) {
    auto* button = new KeyButton([this, &command](QKeyCombination key) {
        if (key == QKeyCombination(Qt::Key_Escape) && key != command.key) {
            return;
        }
        const Result<const Command*> displaced = keys_.rebind(command, key);
        if (!displaced) {
            emit announced(displaced.error());
        } else if (*displaced != nullptr) {
            const QString swapped = keys_.keyText(**displaced);
            emit announced({PHRASE("settings", "“%1” had that key, and now has: %2"),
                            (*displaced)->label, swapped.isEmpty() ? "—" : swapped});
        }
    });
    button->setObjectName(QString("key/") + command.id);
    const auto relabel = [this, button, &command] {
        const QString key = keys_.keyText(command);
        button->setMessage(button->isChecked() ? PHRASE("settings", "Press a key")
                                               : Message(key.isEmpty() ? "—" : key));
        button->setAccessibleDescription(Message(command.label).text());
    };
    connect(button, &Button::toggled, button, relabel);
    connect(&keys_, &KeyBindings::changed, button, relabel);
    withLanguage(button, relabel);
    return button;
}

} // namespace puzzlebox::ui
