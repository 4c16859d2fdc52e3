#include "ui/games/tower/maker/params_form.h"

#include "core/games/tower/world/stock_monsters.h"
#include "core/games/tower/world/wording.h"
#include "ui/games/tower/maker/list_form.h"
#include "ui/games/tower/panels/picture_choice.h"

#include <QLineEdit>
#include <QPointer>

namespace puzzlebox::ui::tower {
namespace {

QWidget* specialsChoice(MonsterTemplate& build) {
    // Left to chance, and then every combination.
    std::vector<std::optional<Specials>> choices{std::nullopt, Specials()};
    for (const Special special : allSpecials) {
        for (std::size_t index = 1, count = choices.size(); index < count; ++index) {
            choices.push_back(choices[index]);
            choices.back()->add(special);
        }
    }
    std::vector<Message> labels{PHRASE("tower", "Random"), PHRASE("tower", "None")};
    std::transform(choices.begin() + 2, choices.end(), std::back_inserter(labels),
                   [](const auto& each) { return wordsFor(*each); });
    auto* selector = new Selector(
        labels, static_cast<int>(std::ranges::find(choices, build.specials) - choices.begin()));
    selector->setFixedWidth(104);
    QObject::connect(selector, &Selector::activated, selector,
                     [&build, choices](int index) { build.specials = choices[index]; });
    return selector;
}

/// The form may be made anew while the dialogs are open, and `use` is then dropped.
void offerOwnPicture(QMenu& menu, const std::function<void(const Picture&)>& use) {
    addItem(menu, ownPicturePhrase, [use, button = menu.parentWidget()] {
        const QPointer alive(button);
        if (const std::optional<Picture> picture = askForPicture(button->window());
            picture && alive) {
            use(*picture);
        }
    });
}

QWidget* spriteChoice(MonsterTemplate& build, QLineEdit* name) {
    const auto lookIcon = [](const std::optional<Look>& look) {
        return look ? iconOf(*look) : icon("question", Tone::Muted);
    };
    const auto use = [&build, name, lookIcon](QAbstractButton* button, std::optional<Look> look,
                                              const Picture& picture) {
        build.look = look;
        build.picture = picture;
        button->setIcon(picture.isEmpty() ? lookIcon(look) : iconOf(picture));
        name->setPlaceholderText((look ? nameOf(*look) : automaticPhrase).text());
    };
    const auto fill = [&build, use, lookIcon](QMenu& menu) {
        auto* button = qobject_cast<Button*>(menu.parentWidget());
        offerOwnPicture(
            menu, [&build, use, button](const Picture& own) { use(button, build.look, own); });
        std::vector<std::optional<Look>> looks{std::nullopt};
        std::ranges::copy(Look::all(), std::back_inserter(looks));
        for (const std::optional<Look>& look : looks) {
            addItem(menu, look ? nameOf(*look) : PHRASE("tower", "Random"), [=] {
                use(button, look, {});
            })->setIcon(lookIcon(look));
        }
    };
    auto* button = named(new MenuButton(QIcon(), PHRASE("tower", "Sprite"), fill), "sprite");
    use(button, build.look, build.picture);
    return button;
}

QWidget* pictureChoice(Picture& picture, Tile tile) {
    const auto use = [&picture, tile](QAbstractButton* button, const Picture& chosen) {
        picture = chosen;
        button->setIcon(picture.isEmpty() ? iconOf(Tower(), tile) : iconOf(picture));
    };
    const auto fill = [use](QMenu& menu) {
        auto* button = qobject_cast<Button*>(menu.parentWidget());
        offerOwnPicture(menu, [=](const Picture& own) { use(button, own); });
        addItem(menu, PHRASE("tower", "Standard sprite"), [=] { use(button, {}); });
    };
    const Message label(PHRASE("tower", "%1: %2"), PHRASE("tower", "Sprite"),
                        nameOf(Tower(), tile));
    auto* button = named(new MenuButton(QIcon(), label, fill), "picture");
    button->setIconSize({24, 24});
    use(button, picture);
    return button;
}

/// A line for each column of a form.
QWidget* legendOf(std::span<const Message> headers, std::initializer_list<Phrase> meanings) {
    auto* grid = new QGridLayout;
    grid->setContentsMargins(0, gap::small, 0, 0);
    grid->setVerticalSpacing(4);
    grid->setHorizontalSpacing(gap::medium);
    grid->setColumnStretch(1, 1);
    int row = 0;
    for (const Phrase& meaning : meanings) {
        grid->addWidget(new Label(headers[row], Label::Role::Caption), row, 0, Qt::AlignTop);
        grid->addWidget(Label::paragraph(meaning, Label::Role::Caption), row++, 1);
    }
    return asWidget(grid);
}

QWidget* scrolledForm(const Phrase& caption, const std::vector<QWidget*>& parts) {
    QVBoxLayout* column = makeColumn({Label::paragraph(caption, Label::Role::Caption)}, gap::small);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch();
    return scrolled(asWidget(column));
}

void settle(Params& params, int row, int MonsterOrder::* field, int value) {
    std::vector<MonsterOrder>& roster = params.roster;
    roster.resize(std::max<std::size_t>(roster.size(), params.monsters));
    roster[row].*field = value;
    if (std::ranges::count(roster, MonsterOrder()) == std::ssize(roster)) {
        roster.clear();
    }
}

QWidget* motaIdChoice(const SharedParams& params, int row) {
    std::vector<Message> labels{automaticPhrase};
    int current = 0;
    for (const StockMonster& stock : stockMonsters()) {
        current =
            stock.id == params->orderOf(row).motaId ? static_cast<int>(labels.size()) : current;
        labels.push_back(Message::joined({Message(stock.id), Message(stock.name)}, " "));
    }
    auto* selector = named(new Selector(labels, current), "motaId");
    selector->setFixedWidth(208);
    QObject::connect(selector, &Selector::activated, selector, [params, row](int index) {
        settle(*params, row, &MonsterOrder::motaId, index == 0 ? 0 : stockMonsters()[index - 1].id);
    });
    return selector;
}

QWidget* floorChoice(const SharedParams& params, int row, const Message& label) {
    const int given = row < std::ssize(params->roster) ? params->roster[row].floor : 0;
    QSpinBox* box = makeSpinBox(label, 0, std::max(params->floors, given), given, 136);
    box->setSpecialValueText(
        Message(PHRASE("tower", "Automatic (%1)"), params->evenFloor(row)).text());
    QObject::connect(box, &QSpinBox::valueChanged, box, [params, row](int floor) {
        settle(*params, row, &MonsterOrder::floor, floor);
    });
    return named(box, "monsterFloor");
}

QWidget* carriedPictures(Params& params) {
    QHBoxLayout* row = makeRow({}, 4);
    for (int index = 0; index < carriedCount; ++index) {
        row->addWidget(pictureChoice(params.carriedPictures[index], Tile::pickup(itemAt(index))));
        if (index < keyCount) {
            row->addWidget(pictureChoice(params.doorPictures[index], Tile::door(itemAt(index))));
            row->addSpacing(gap::small);
        }
    }
    row->addStretch();
    return asWidget(makeColumn(
        {new Label(PHRASE("tower", "Keys, doors and tools"), Label::Role::Strong), asWidget(row)},
        gap::small));
}

} // namespace

QWidget* makeRosterForm(const SharedParams& params) {
    const std::vector<Message> headers{PHRASE("tower", "Meant for floor"),
                                       PHRASE("tower", "In mota-js")};
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setVerticalSpacing(4);
    grid->setColumnStretch(3, 1);
    grid->addWidget(new Label(headers[0], Label::Role::Caption), 0, 1);
    grid->addWidget(new Label(headers[1], Label::Role::Caption), 0, 2);
    for (int row = 0; row < params->monsters; ++row) {
        grid->addWidget(new Label({PHRASE("tower", "Monster %1"), row + 1}), row + 1, 0);
        grid->addWidget(floorChoice(params, row, headers[0]), row + 1, 1);
        grid->addWidget(motaIdChoice(params, row), row + 1, 2);
    }
    return scrolledForm(
        PHRASE("tower", "A row for each of the next tower's monster types."),
        {legendOf(
             headers,
             {PHRASE("tower", "Where it is a fair fight. A floor with none uses those from below."),
              PHRASE("tower",
                     "The engine's monster whose number and sprite it takes in an export.")}),
         asWidget(grid)});
}

QWidget* makeTemplatesForm(const SharedParams& params) {
    const std::vector<Message> headers{PHRASE("tower", "Name"),     nameOf(attributes[0]),
                                       nameOf(attributes[1]),       nameOf(attributes[2]),
                                       PHRASE("tower", "Specials"), PHRASE("tower", "Sprite")};
    const auto controls = [headers](MonsterTemplate& build) -> std::vector<QWidget*> {
        auto* name = new QLineEdit(toQString(build.name));
        name->setMaxLength(longestName);
        name->setFixedWidth(96);
        name->setAccessibleName(headers[0].text());
        QObject::connect(name, &QLineEdit::textEdited, name,
                         [&build](const QString& text) { build.name = toUtf8(text); });
        return {name,
                numberBox(headers[1], build.hp, 10, MonsterTemplate::largestRate, "%"),
                numberBox(headers[2], build.atk, 10, MonsterTemplate::largestRate, "%"),
                numberBox(headers[3], build.def, 0, MonsterTemplate::largestDefence, "%"),
                specialsChoice(build),
                spriteChoice(build, name)};
    };
    return scrolledForm(
        PHRASE(
            "tower",
            "A template is a monster's build; its HP and attack are then scaled until a fight costs one small potion. The first template makes monster 1, and so on. Further monsters borrow a build at random."),
        {new ListForm<MonsterTemplate>(PHRASE("tower", "Monster templates"), params,
                                       params->templates, mostMonsters - 1, headers, controls),
         legendOf(
             headers,
             {PHRASE("tower", "Left empty, a monster is named after its sprite."),
              PHRASE("tower", "Of the hero's attack. More makes a longer fight."),
              PHRASE("tower", "At 100%, five hits cost a potion. More makes fewer, harder hits."),
              PHRASE("tower", "Of the hero's attack: how much of each hit it blocks."),
              PHRASE("tower", "First strike, magic, solid and double hit; see How to play."),
              PHRASE("tower", "One of ours, or your own picture.")})});
}

QWidget* makeItemsForm(const SharedParams& params) {
    std::vector<Message> headers{PHRASE("tower", "Sprite")};
    std::ranges::transform(attributes, std::back_inserter(headers),
                           [](const Attribute& each) { return nameOf(each); });
    const auto list = [&](const Message& title, std::vector<Boost>& rows, int most,
                          const std::function<Item(const Boost&)>& itemOf) -> QWidget* {
        return new ListForm<Boost>(title, params, rows, most, headers, [itemOf](Boost& boost) {
            std::vector boxes{pictureChoice(boost.picture, Tile::pickup(itemOf(boost)))};
            std::ranges::transform(
                attributes, std::back_inserter(boxes), [&](const Attribute& each) {
                    return numberBox(nameOf(each), boost.*each.field, 0, largestGain);
                });
            return boxes;
        });
    };
    const auto potionOf = [&rows = params->potions](const Boost& row) {
        return itemAfter(Item::RedPotion, static_cast<int>(&row - rows.data()));
    };
    std::vector parts{
        carriedPictures(*params),
        named(list(PHRASE("tower", "Potions"), params->potions, familySize, potionOf), "potions")};
    for (int kind = 0; kind < familySize; ++kind) {
        const Item gem = itemAfter(Item::RedGem, kind);
        parts.push_back(
            list(nameOf(gem), params->gems[kind], mostFloors, [gem](const Boost&) { return gem; }));
    }
    parts.push_back(
        list(PHRASE("tower", "Swords and shields"), params->equips, mostEquips,
             [](const Boost& row) { return isSword(row) ? Item::Sword1 : Item::Shield1; }));
    return scrolledForm(
        PHRASE(
            "tower",
            "What each item adds to the hero; click a sprite to use your own picture. Potions go from small to large, and grow with the floors. A gem's rows share the floors, from the bottom up."),
        parts);
}

} // namespace puzzlebox::ui::tower
