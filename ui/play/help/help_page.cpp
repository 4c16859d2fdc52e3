#include "ui/play/help/help_page.h"

#include "ui/actions/commands.h"
#include "ui/play/help/key_table.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui {

namespace {

QWidget* makeRulesCard(const Manual& manual) {
    QVBoxLayout* rules = makeColumn({}, 12);
    for (const auto& [title, text] : manual.rules) {
        rules->addLayout(
            makeColumn({new Label(title, Label::Role::Strong), Label::paragraph(text)}, 2));
    }
    rules->addStretch();
    auto* card = named(new Card, "rules");
    card->body()->addWidget(scrolled(asWidget(rules)));
    return card;
}

QWidget* makeKeysCard(const GameUi& entry, const KeyBindings& keys) {
    std::vector<const Command*> commands = entry.commands;
    commands.insert(commands.end(),
                    {&command::hint, &command::followHint, &command::pause, &command::newPuzzle,
                     &command::samePuzzle, &command::giveUp, &command::howToPlay});
    if (entry.game.info().undo != UndoPolicy::None) {
        commands.insert(commands.end(), {&command::undo, &command::redo});
    }
    std::vector<Manual::Keys> rows;
    for (const Command* each : commands) {
        // A game may give a common command one more key.
        if (const auto same = std::ranges::find(rows, each->label, &Manual::Keys::label);
            same != rows.end()) {
            same->commands.insert(same->commands.begin(), each);
        } else {
            rows.push_back(keyOf(*each));
        }
    }

    auto* card = named(new Card, "allKeys");
    card->setFixedWidth(sidePanelWidth + 40);
    QVBoxLayout* column =
        makeColumn({new Label(PHRASE("help", "All the keys"), Label::Role::Strong),
                    makeKeyTable(rows, keys), stretch},
                   gap::small);
    column->setContentsMargins(0, 0, 4, 0);
    card->body()->addWidget(scrolled(asWidget(column)));
    return card;
}

} // namespace

HelpPage::HelpPage(const GameUi& entry, Services& services) : Page(services.keys) {
    setObjectName("help");
    offer(once({&command::back, [this] { emit backRequested(); }}));
    offer(once({&command::howToPlay, [this] { emit backRequested(); }}));

    auto* levels =
        named(new Button(PHRASE("help", "Learn by playing"), Button::Role::Primary), "learn");
    connect(levels, &Button::clicked, this, &HelpPage::levelsRequested);
    auto* title = new Label(Message::joined({entry.game.info().title, command::howToPlay.label}),
                            Label::Role::Title);
    body()->addWidget(makeHeader(backButton(), {title, stretch, levels}));
    levels->setVisible(entry.game.teacher() != nullptr);
    body()->addLayout(
        makeRow({makeRulesCard(entry.manual), makeKeysCard(entry, services.keys)}, gap::medium), 1);
}

} // namespace puzzlebox::ui
