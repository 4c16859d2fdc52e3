#include "ui/play/help_drawer.h"

#include "ui/kit/commands.h"

namespace puzzlebox::ui {

HelpDrawer::HelpDrawer(const GameUi& entry, const KeyBindings& keys)
    : Drawer(command::howToPlay.label) {
    for (const Phrase& paragraph : entry.howToPlay) {
        contents()->addWidget(Label::paragraph(paragraph));
    }
    contents()->addWidget(makeRule());
    std::vector<const Command*> commands{&command::hint, &command::followHint, &command::pause};
    commands.insert(commands.end(), entry.commands.begin(), entry.commands.end());
    QVBoxLayout* list = makeColumn({}, 2);
    for (const Command* each : commands) {
        auto* shown = new Label(Message(keys.allKeysText(*each)), Label::Role::Strong);
        shown->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
        connect(&keys, &KeyBindings::changed, shown,
                [shown, each, &keys] { shown->setMessage(Message(keys.allKeysText(*each))); });
        list->addLayout(makeRow({Label::paragraph(each->label, Label::Role::Muted), shown}));
    }
    contents()->addLayout(list);
}

} // namespace puzzlebox::ui
