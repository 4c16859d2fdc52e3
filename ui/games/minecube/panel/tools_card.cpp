#include "ui/games/minecube/panel/tools_card.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

namespace puzzlebox::ui::minecube {

QWidget* makeToolsCard(PlayerInput& input, Analysis& analysis, Preferences& preferences) {
    constexpr std::array labels{PHRASE("minecube marks", "Mine"), PHRASE("minecube marks", "Safe"),
                                PHRASE("minecube", "Unsure")};
    QHBoxLayout* marks = makeRow({}, 4);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const Note note = PlayerInput::marks[index];
        auto* button = named(new Button(labels[index]), QString("mark%1").arg(index));
        button->setCheckable(true);
        const auto follow = [button, note, &input] {
            button->setChecked(input.chosenMark() == note);
        };
        QObject::connect(button, &Button::clicked, &input,
                         [note, &input] { input.chooseMark(note); });
        QObject::connect(&input, &PlayerInput::markChosen, button, follow);
        follow();
        marks->addWidget(button);
    }
    QCheckBox* analyse =
        named(makeCheckBox(PHRASE("minecube", "Analysis: show the odds"), false), key::analysis.id);
    QObject::connect(analyse, &QCheckBox::clicked, &analysis, &Analysis::setOn);
    const auto showAnalysis = [analyse, &analysis] {
        analyse->setChecked(analysis.isOn());
        analyse->setHidden(!analysis.isAllowed());
    };
    QObject::connect(&analysis, &Analysis::changed, analyse, showAnalysis);

    auto* card = new Card;
    card->body()->setSpacing(4);
    if (analysis.marksGame()) {
        card->body()->addWidget(
            new Label(PHRASE("minecube", "Right click marks"), Label::Role::Caption));
    }
    QWidget* row = asWidget(marks);
    card->body()->addWidget(row);
    row->setVisible(analysis.marksGame());
    card->body()->addLayout(
        makeColumn({makeCheckBox(PHRASE("minecube", "Numbers show mines to find"), preferences,
                                 showsMinesToFind),
                    analyse},
                   0));
    // Once it has a parent, or it would be a window.
    showAnalysis();
    return card;
}

} // namespace puzzlebox::ui::minecube
