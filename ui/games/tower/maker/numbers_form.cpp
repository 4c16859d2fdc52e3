#include "ui/games/tower/maker/numbers_form.h"

#include "core/games/tower/world/wording.h"
#include "ui/games/tower/maker/list_form.h"
#include "ui/theme/watch.h"

namespace puzzlebox::ui::tower {
namespace {

class NumbersForm final : public QWidget {
public:
    explicit NumbersForm(SharedParams params)
        : params_(std::move(params)), column_(makeColumn({}, 2)) {
        setLayout(column_);
    }

    void heading(const Phrase& title) {
        column_->addSpacing(gap::small);
        column_->addWidget(makeRule());
        column_->addSpacing(gap::small);
        column_->addWidget(new Label(title, Label::Role::Strong));
    }

    void add(int Params::* field, const Phrase& meaning) {
        const Setting& setting =
            std::ranges::find(numberParams(), field, &NumberParam::field)->setting;
        int& value = (*params_).*field;
        if (setting.kind == Setting::Kind::Switch) {
            QCheckBox* box = makeCheckBox(setting.label, value != 0);
            connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on ? 1 : 0; });
            addRow({}, named(box, toQString(setting.key)), meaning);
        } else {
            QSpinBox* box = numberBox(setting.label, value, setting.low, setting.high,
                                      setting.kind == Setting::Kind::Percent ? "%" : "");
            addRow(setting.label, named(box, toQString(setting.key)), meaning);
        }
    }

    void addStartHp(const Phrase& meaning) {
        const Message label = PHRASE("tower", "Initial HP");
        QSpinBox* box = numberBox(label, params_->startHp, 0, largestStartHp);
        box->setFixedWidth(112);
        box->setSingleStep(100);
        withLanguage(box, [box] { box->setSpecialValueText(Message(automaticPhrase).text()); });
        addRow(label, named(box, "start_hp"), meaning);
    }

    void addStartCount(Item item, const Phrase& meaning) {
        QSpinBox* box =
            makeSpinBox(nameOf(item), 0, mostCarriedAtStart, params_->startCount(item), 80);
        connect(box, &QSpinBox::valueChanged, box,
                [this, item](int count) { params_->startBag[indexOf(item)] = count; });
        addRow(nameOf(item), named(box, "start_" + toQString(itemNames[item])), meaning);
    }

private:
    /// A check box has its own label.
    void addRow(const Message& label, QWidget* control, const Phrase& meaning) {
        column_->addSpacing(6);
        column_->addLayout(label.isEmpty() ? makeRow({control})
                                           : makeRow({Label::paragraph(label), control}));
        column_->addWidget(Label::paragraph(meaning, Label::Role::Caption));
        withLanguage(control, [control, meaning] {
            control->setAccessibleDescription(Message(meaning).text());
        });
    }

    SharedParams params_;
    QVBoxLayout* column_;
};

void addSize(NumbersForm& form) {
    form.heading(PHRASE("tower", "Size"));
    form.add(&Params::floors, PHRASE("tower", "The boss gets one more to himself."));
    form.add(&Params::monsters, PHRASE("tower", "Different monsters, besides the boss."));
    form.add(&Params::rooms, PHRASE("tower", "Give or take one. More means smaller."));
    form.add(&Params::startX, PHRASE("tower", "Of the first stairs, from the left."));
    form.add(&Params::startY, PHRASE("tower", "Of the first stairs, from the top."));
}

void addDifficulty(NumbersForm& form) {
    form.heading(PHRASE("tower", "Difficulty"));
    form.add(&Params::slack, PHRASE("tower", "Room for mistakes, as a share of damage."));
    form.add(&Params::luck, PHRASE("tower", "A tower that is easier is built again."));
    form.add(&Params::bossDoors, PHRASE("tower", "Extra supplies for spare green keys."));
}

void addStart(NumbersForm& form) {
    form.heading(PHRASE("tower", "The hero at the start"));
    form.addStartHp(PHRASE("tower", "Automatic gives what the par route needs."));
    form.add(&Params::atk, PHRASE("tower", "Monsters are sized to match it."));
    form.add(&Params::def, PHRASE("tower", "Comes off every hit that he takes."));
    form.add(&Params::mdef, PHRASE("tower", "Comes off the cost of every fight."));
    for (const Item key : {Item::YellowKey, Item::BlueKey, Item::RedKey}) {
        form.addStartCount(key, PHRASE("tower", "In his pocket; fewer then lie about."));
    }
    for (const Item help : {Item::GreenKey, Item::Pickaxe, Item::Flyer}) {
        form.addStartCount(help, PHRASE("tower", "Extra help, which par does not use."));
    }
}

void addGrowth(NumbersForm& form) {
    form.heading(PHRASE("tower", "Growth"));
    form.add(&Params::growth, PHRASE("tower", "Gains and prices rise by this each floor."));
    form.add(&Params::atkGrowth, PHRASE("tower", "From the first floor's red gems."));
    form.add(&Params::defGrowth, PHRASE("tower", "From the first floor's blue gems."));
    form.add(&Params::mdefGrowth, PHRASE("tower", "From the first floor's green gems."));
}

void addPrices(NumbersForm& form) {
    form.heading(PHRASE("tower", "Prices, in points"));
    form.add(&Params::pointBase, PHRASE("tower", "More brings dearer doors and more loot."));
    form.add(&Params::hpValue, PHRASE("tower", "For 1 HP. More means fewer potions."));
    for (const auto attribute : {&Params::atkValue, &Params::defValue, &Params::mdefValue}) {
        form.add(attribute, PHRASE("tower", "For 1 point. More leaves less for potions."));
    }
    for (const auto key : {&Params::yellowKeyValue, &Params::blueKeyValue, &Params::redKeyValue}) {
        form.add(key, PHRASE("tower", "Also its door's price. 0 leaves both out."));
    }
    form.add(&Params::greenKeyValue, PHRASE("tower", "Also the loot behind a green door."));
    for (const auto tool : {&Params::pickaxeValue, &Params::flyerValue}) {
        form.add(tool, PHRASE("tower", "Counts as loot. 0 leaves it out."));
    }
}

} // namespace

QWidget* makeNumbersForm(const SharedParams& params) {
    auto* form = new NumbersForm(params);
    for (const auto addGroup : {addSize, addDifficulty, addStart, addGrowth, addPrices}) {
        addGroup(*form);
    }
    return form;
}

} // namespace puzzlebox::ui::tower
