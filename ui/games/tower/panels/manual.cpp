#include "ui/games/tower/panels/manual.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/board/forecast.h"
#include "ui/games/tower/controls.h"
#include "ui/games/tower/panels/picture_choice.h"
#include "ui/theme/watch.h"
#include "ui/widgets/speech.h"

#include <QButtonGroup>
#include <QLineEdit>
#include <QPointer>

namespace puzzlebox::ui::tower {

ManualDrawer::ManualDrawer(const Scene& scene, GameController& controller, int row)
    : Drawer(key::manual.label),
      scene_(scene),
      controller_(controller),
      monster_(spokenAs(PHRASE("tower", "Monster"), named(new Selector, "monster"))),
      figures_(named(new FigureGrid(3, Label::Role::Heading), "monsterFigures")),
      notes_(named(Label::paragraph(), "monsterNotes")),
      name_(named(new QLineEdit, "monsterName")),
      sprites_(new QButtonGroup(this)),
      editor_(
          asWidget(makeColumn({new Label(PHRASE("tower", "Name and sprite"), Label::Role::Caption),
                               name_, makeSpriteChoice()},
                              gap::small))),
      row_(row) {
    name_->setMaxLength(longestName);
    monster_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* part :
         std::initializer_list<QWidget*>{monster_, figures_, notes_, makeRule(), editor_}) {
        contents()->addWidget(part);
    }
    connect(monster_, &Selector::activated, this, [this](int chosen) {
        disguise(scene_.tower().monsters[row_].look);
        row_ = chosen;
        listMonsters();
    });
    connect(name_, &QLineEdit::editingFinished, this,
            [this] { disguise(scene_.tower().monsters[row_].look); });
    connect(sprites_, &QButtonGroup::idClicked, this, [this](int index) {
        disguise(Look::all()[index]);
        setPicture({});
    });
    connect(&scene, &Scene::towerChanged, this, &ManualDrawer::listMonsters);
    connect(&scene, &Scene::changed, this, &ManualDrawer::showMonster);
    withLanguage(this, [this] {
        name_->setAccessibleName(tr("Name"));
        listMonsters();
    });
}

QWidget* ManualDrawer::makeSpriteChoice() {
    constexpr int columns = 7;
    auto* grid = new QGridLayout;
    grid->setContentsMargins({});
    grid->setSpacing(4);
    int index = 0;
    for (const Look look : Look::all()) {
        auto* button = named(new Button(iconOf(look), nameOf(look)), toQString(look.key()));
        button->setIconSize({26, 26});
        button->setCheckable(true);
        sprites_->addButton(button, index);
        grid->addWidget(button, index / columns, index % columns);
        ++index;
    }
    auto* own = named(new Button(ownPicturePhrase, Button::Role::Link), "ownPicture");
    connect(own, &Button::clicked, this, &ManualDrawer::choosePicture);
    return asWidget(makeColumn({asWidget(makeRow({own, stretch})), asWidget(grid)}, 4));
}

void ManualDrawer::listMonsters() {
    const Tower& tower = scene_.tower();
    row_ = std::min(row_, tower.boss());
    std::vector<Message> names(tower.monsters.size());
    std::ranges::transform(tower.monsters, names.begin(),
                           [](const Monster& each) { return nameOf(each); });
    monster_->setOptions(names, row_);

    const Monster& monster = tower.monsters[row_];
    const std::vector<Look> looks = Look::all();
    monster_->setItemIcon(row_, iconOf(tower, Tile::monster(row_)));
    monster_->setIconSize({24, 24});
    name_->setText(toQString(monster.name));
    name_->setPlaceholderText(nameOf(monster.look).text());
    // An exclusive group would not let all of its buttons be off.
    sprites_->setExclusive(false);
    for (int index = 0; index < std::ssize(looks); ++index) {
        sprites_->button(index)->setChecked(looks[index] == monster.look &&
                                            monster.picture.isEmpty());
    }
    sprites_->setExclusive(true);
    showMonster();
}

void ManualDrawer::showMonster() {
    const Hero& hero = scene_.state().hero;
    const Monster& monster = scene_.tower().monsters[row_];
    const Forecast forecast(hero, monster);
    const std::optional<Fight> outcome = fight(hero, monster);
    figures_->setEntries(
        {{nameOf(attributes[0]), Message(monster.hp)},
         {nameOf(attributes[1]), Message(monster.atk)},
         {nameOf(attributes[2]), Message(monster.def)},
         {PHRASE("tower", "Damage"), forecast.damage, forecast.tone},
         {PHRASE("tower", "Turns"), outcome ? Message(outcome->turns) : forecast.damage},
         {PHRASE("tower", "Experience"), Message(monster.exp)}});
    std::vector<Message> lines = forecast.explanation;
    std::ranges::copy(gemWords(scene_.tower(), scene_.state(), monster), std::back_inserter(lines));
    if (const Points saved = damageSaved(hero, monster, {.def = 1}).value_or(0); saved > 0) {
        lines.emplace_back(PHRASE("tower", "1 more defence saves %1 HP."), saved);
    }

    if (controller_.session().isOver()) {
        lines.emplace_back(PHRASE(
            "tower", "A finished game cannot change. To rename monsters, choose Start again."));
    }
    notes_->setMessage(Message::joined(lines, "\n"));
    editor_->setEnabled(!controller_.session().isOver());
}

void ManualDrawer::choosePicture() {
    const QPointer alive(this);
    if (const std::optional<Picture> picture = askForPicture(window()); picture && alive) {
        setPicture(*picture);
    }
}

void ManualDrawer::setPicture(const Picture& picture) {
    if (picture != scene_.tower().monsters[row_].picture) {
        for (const std::string& annotation : Notes::picturing(row_, picture)) {
            controller_.note(Event::Kind::Annotation, annotation);
        }
    }
}

void ManualDrawer::disguise(Look look) {
    const Monster& monster = scene_.tower().monsters[row_];
    const Notes::Guise guise{look, toUtf8(name_->text().simplified())};
    if (guise != Notes::Guise{monster.look, monster.name}) {
        controller_.note(Event::Kind::Annotation, Notes::disguising(row_, guise));
    }
}

} // namespace puzzlebox::ui::tower
