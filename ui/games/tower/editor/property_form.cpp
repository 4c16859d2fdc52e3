#include "ui/games/tower/editor/property_form.h"

#include "core/games/tower/editor/parts.h"
#include "core/games/tower/world/wording.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layout.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSpinBox>

namespace puzzlebox::ui::tower {

PropertyForm::PropertyForm(SharedEditor model) : model_(std::move(model)) {
    setLayout(makeColumn({}));
    connect(model_.get(), &EditorModel::changed, this, &PropertyForm::rebuild);
    connect(model_.get(), &EditorModel::toolChanged, this, &PropertyForm::rebuild);
    rebuild();
}

void PropertyForm::edit(const std::function<Result<>(TowerDraft&)>& change) {
    const QScopedValueRollback typing(editing_, true);
    model_->edit(change);
}

void PropertyForm::rebuild() {
    if (editing_) {
        return;
    }
    // Losing the focus, an old field would write its value again.
    for (QWidget* old : findChildren<QWidget*>()) {
        old->blockSignals(qobject_cast<QSpinBox*>(old) != nullptr);
    }
    clearLayout(layout());
    form_ = new QFormLayout;
    form_->setContentsMargins({});
    form_->setVerticalSpacing(4);
    const Tile tile = model_->tool().tile;
    if (tile.kind == Tile::Kind::Monster) {
        addMonster(tile.index);
    } else if (tile.kind == Tile::Kind::Pickup && !isCarried(tile.item())) {
        addGain(tile.item());
    } else {
        addHero();
    }
    layout()->addWidget(asWidget(form_));
}

void PropertyForm::addNumber(const Message& label, std::string_view name, Points value, int lowest,
                             const std::function<void(int)>& set) {
    QSpinBox* box =
        named(makeSpinBox(label, lowest, largestAttribute, static_cast<int>(value), 130),
              toQString(name));
    connect(box, &QSpinBox::valueChanged, this, set);
    form_->addRow(new Label(label), box);
}

void PropertyForm::addMonster(int row) {
    const Monster monster = model_->tower().monsters[row];
    const auto change = [this, row](const std::function<void(Monster&)>& alter) {
        Monster altered = model_->tower().monsters[row];
        alter(altered);
        edit([&](TowerDraft& draft) { return draft.setMonster(row, altered); });
    };
    auto* name = named(new QLineEdit(toQString(monster.name)), "editedName");
    name->setMaxLength(longestName);
    name->setPlaceholderText(nameOf(monster.look).text());
    name->setAccessibleName(tr("Name"));
    connect(name, &QLineEdit::textEdited, this, [change](const QString& text) {
        change([&](Monster& each) { each.name = toUtf8(text.simplified()); });
    });
    const std::vector<Look> looks = Look::all();
    std::vector<Message> names(looks.size());
    std::ranges::transform(looks, names.begin(), [](Look look) { return nameOf(look); });
    auto* sprite =
        named(new Selector(
                  names, static_cast<int>(std::ranges::find(looks, monster.look) - looks.begin())),
              "editedLook");
    sprite->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(sprite, &Selector::activated, this, [change, looks](int index) {
        change([&](Monster& each) {
            each.look = looks[index];
            each.picture = {};
        });
    });
    form_->addRow(new Label(row == model_->tower().boss() ? PHRASE("tower", "Boss")
                                                          : PHRASE("tower", "Name")),
                  name);
    form_->addRow(new Label(PHRASE("tower", "Sprite")), sprite);

    constexpr std::array<Points Monster::*, 4> fields{&Monster::hp, &Monster::atk, &Monster::def,
                                                      &Monster::exp};
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const bool isExperience = fields[index] == &Monster::exp;
        addNumber(isExperience ? PHRASE("tower", "Experience") : nameOf(attributes[index]),
                  isExperience ? "exp" : attributes[index].key, monster.*fields[index],
                  index == 0 ? 1 : 0, [change, field = fields[index]](int value) {
                      change([&](Monster& each) { each.*field = value; });
                  });
    }
    for (const Special special : allSpecials) {
        QCheckBox* box = makeCheckBox(nameOf(special), monster.specials.has(special));
        connect(box, &QCheckBox::clicked, this, [change, special](bool on) {
            change([&](Monster& each) { each.specials.set(special, on); });
        });
        form_->addRow(box);
    }
    addMonsterButtons(row);
}

void PropertyForm::addMonsterButtons(int row) {
    auto* copy = named(new Button(PHRASE("tower", "New monster")), "newMonster");
    auto* remove = named(new Button(PHRASE("tower", "Remove")), "removeMonster");
    remove->setEnabled(row != model_->tower().boss());
    connect(copy, &Button::clicked, this, [this, row] {
        int added = row;
        model_->edit([&](TowerDraft& draft) -> Result<> {
            TRY_LET(last, draft.addMonster(draft.tower().monsters[row]));
            added = last;
            return {};
        });
        model_->setTool({.tile = Tile::monster(added)});
    });
    connect(remove, &Button::clicked, this, [this, row] {
        model_->edit([row](TowerDraft& draft) { return draft.removeMonster(row); });
    });
    form_->addRow(makeRow({copy, remove}));
}

void PropertyForm::addGain(Item item) {
    const auto gain = [this, item] {
        return model_->tower().gains[indexOf(item)].empty()
                   ? standardGain(item)
                   : model_->tower().gain(item, model_->floor());
    };
    form_->addRow(Label::paragraph(
        {PHRASE("tower", "What %1 gives. A change holds on every floor."), nameOf(item)},
        Label::Role::Caption));
    for (const Attribute& attribute : attributes) {
        addNumber(nameOf(attribute), attribute.key, gain().*attribute.field, 0,
                  [this, item, gain, attribute](int value) {
                      Stats altered = gain();
                      altered.*attribute.field = value;
                      edit([&](TowerDraft& draft) { return draft.setGain(item, altered); });
                  });
    }
}

void PropertyForm::addHero() {
    const auto change = [this](const std::function<void(Hero&)>& alter) {
        Hero altered = model_->tower().hero;
        alter(altered);
        edit([&](TowerDraft& draft) { return draft.setHero(altered); });
    };
    form_->addRow(Label::paragraph(
        PHRASE(
            "tower",
            "The hero starts on the lowest stairs, with these. Choose a monster or an item to edit its numbers."),
        Label::Role::Caption));
    for (const Attribute& attribute : attributes) {
        addNumber(nameOf(attribute), attribute.key, model_->tower().hero.*attribute.field,
                  attribute.field == &Stats::hp ? 1 : 0, [change, attribute](int value) {
                      change([&](Hero& hero) { hero.*attribute.field = value; });
                  });
    }
}

} // namespace puzzlebox::ui::tower
