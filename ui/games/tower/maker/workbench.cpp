#include "ui/games/tower/maker/workbench.h"

#include "ui/games/tower/maker/damage_table.h"
#include "ui/games/tower/maker/floor_plans.h"
#include "ui/theme/watch.h"
#include "ui/widgets/controls.h"

namespace puzzlebox::ui::tower {
namespace {

enum Tab { Plans, Damage, Roster, Templates, Items };

} // namespace

Workbench::Workbench(const Scene& scene, SharedParams params)
    : scene_(scene),
      params_(std::move(params)),
      tabs_(new QButtonGroup(this)),
      page_(makeColumn({})) {
    QHBoxLayout* current = makeRow({}, 4);
    QHBoxLayout* next = makeRow({}, 4);
    int tab = Plans;
    for (const Phrase& label :
         {PHRASE("tower", "Floors"), PHRASE("tower", "Damage"), PHRASE("tower", "Monsters"),
          PHRASE("tower", "Templates"), PHRASE("tower", "Items")}) {
        auto* button = named(new Button(label, Button::Role::Tab), "tab" + QString::number(tab));
        button->setCheckable(true);
        button->setChecked(tab == Plans);
        (tab < Roster ? current : next)->addWidget(button);
        tabs_->addButton(button, tab++);
    }
    const auto titled = [](const Phrase& title, QLayout* row) {
        auto* caption = new Label(title, Label::Role::Caption);
        caption->setIndent(gap::small + 4);
        return asWidget(makeColumn({caption, asWidget(row)}, 2));
    };
    body()->addLayout(makeRow({titled(PHRASE("tower", "The tower in play"), current), stretch,
                               titled(PHRASE("tower", "For the next Build"), next)}));
    body()->addLayout(page_, 1);
    connect(tabs_, &QButtonGroup::idClicked, this, &Workbench::refresh);
    connect(&scene, &Scene::towerChanged, this, &Workbench::refresh);
    withLanguage(this, [this] { refresh(); });
    withTheme(this, [this] { refresh(); });
}

void Workbench::refreshRoster() {
    if (tabs_->checkedId() == Roster) {
        refresh();
    }
}

void Workbench::addPlans() {
    Summary ifWon = scene_.game().summary();
    ifWon.outcome = Outcome::Won;
    const int all = scene_.tower().floorCount();
    const int count =
        !counts(ifWon) || scene_.canLookAt(all - 1) ? all : scene_.state().highestFloor + 1;
    page_->addWidget(makeFloorPlans(scene_.tower(), count), 1);
    if (count < all) {
        auto* reveal =
            named(new Button(PHRASE("tower", "Show the floors ahead. This game then sets no best")),
                  "revealFloors");
        // Queued, because the button is deleted when the page is made anew.
        connect(
            reveal, &Button::clicked, this,
            [this] {
                emit revealRequested();
                refresh();
            },
            Qt::QueuedConnection);
        page_->addWidget(reveal);
    }
}

void Workbench::refresh() {
    // At once, because a form may refer to parameters that have just been replaced.
    while (const std::unique_ptr<QLayoutItem> item{page_->takeAt(0)}) {
        delete item->widget();
    }
    switch (tabs_->checkedId()) {
    case Plans:
        addPlans();
        break;
    case Damage:
        page_->addWidget(makeDamageTable(scene_.tower()));
        break;
    case Roster:
        page_->addWidget(makeRosterForm(params_));
        break;
    case Templates:
        page_->addWidget(makeTemplatesForm(params_));
        break;
    default:
        page_->addWidget(makeItemsForm(params_));
    }
}

} // namespace puzzlebox::ui::tower
