#include "ui/shell/settings/settings_page.h"

#include "ui/actions/commands.h"
#include "ui/shell/settings/data_card.h"
#include "ui/shell/settings/keys_card.h"

#include <QCheckBox>

namespace puzzlebox::ui {
namespace {

Card* makeGeneralCard(Preferences& preferences) {
    const Phrase system = PHRASE("settings", "Follow the system");
    // Each language is named in itself, so that it can be found from the other.
    Selector* language = makeSelector({system, Message("English"), Message("中文")}, preferences,
                                      preference::language);
    Selector* colours =
        makeSelector({system, PHRASE("settings", "Light"), PHRASE("settings", "Dark")}, preferences,
                     preference::theme);
    auto* card = new Card;
    card->body()->addWidget(new Label(PHRASE("settings", "General"), Label::Role::Heading));
    card->body()->addLayout(
        makeRow({new Label(PHRASE("settings", "Language")), stretch, language}));
    card->body()->addLayout(makeRow({new Label(PHRASE("settings", "Theme")), stretch, colours}));
    card->body()->addWidget(
        makeCheckBox(PHRASE("settings", "Sound"), preferences, preference::sound));
    card->body()->addWidget(
        makeCheckBox(PHRASE("settings", "Reduce motion"), preferences, preference::reducedMotion));
    return card;
}

} // namespace

SettingsPage::SettingsPage(Services& services) : Page(services.keys) {
    setObjectName("settings");
    auto* keys = new KeysCard(services.keys);
    connect(keys, &KeysCard::announced, this, &Page::announce);
    QScrollArea* left = scrolled(asWidget(
        makeColumn({makeGeneralCard(services.preferences), new DataCard(services), stretch})));
    left->setFixedWidth(380);
    body()->addWidget(
        makeHeader(new Label(command::settings.label, Label::Role::Title), {stretch}));
    body()->addLayout(makeRow({left, keys}, gap::medium), 1);
}

} // namespace puzzlebox::ui
